import type { Screen } from "../../platform/navigation/routes";
import "./Shelf.css";
import { useId, useLayoutEffect, useRef } from "react";
import { scrollBehavior } from "../../platform/browser/viewport";
import { Button, IconButton } from "../../ui/Button";
import { Skeleton } from "../../ui/Loaded";
import { moveFocusByArrows } from "../../ui/moveFocusByArrows";
import { useServices } from "../../ui/useServices";
import { useSession } from "../session/useSession";
import { t } from "./strings";

interface Props {
  name: keyof typeof t.shelves;
  /** Where "See all" leads, if not to a page of the shelf's own. */
  all?: Screen;

  children: JSX.Element[];
}

/** A row of tiles that scrolls sideways. With nothing on it, it is left out. */
export function Shelf({ name, all = { name: "shelf", shelf: name }, children }: Props): JSX.Element | null {
  const row = useRef<HTMLUListElement>(null);
  const titleID = useId();
  const { scrollRestoration } = useSession();
  const { navigation } = useServices();
  const first = String(children[0]?.key);
  useLayoutEffect(() => {
    row.current?.scrollTo(scrollRestoration.shelfPosition(name, first), 0);
  }, [scrollRestoration, name, first]);
  if (children.length === 0) return null;
  const turn = (pages: number): void =>
    row.current?.scrollBy({ left: pages * 0.8 * row.current.clientWidth, behavior: scrollBehavior() });
  return (
    <section className="shelf" aria-labelledby={titleID}>
      <header>
        <h2 id={titleID}>{t.shelves[name]}</h2>

        <Button tone="bare" aria-describedby={titleID} onClick={() => navigation.go({ screen: all })}>
          {t.seeAll}
        </Button>
        {children.length > 4 && (
          <>
            <IconButton icon="back" label={t.scrollBack} tabIndex={-1} onClick={() => turn(-1)} />
            <IconButton icon="forward" label={t.scrollOn} tabIndex={-1} onClick={() => turn(1)} />
          </>
        )}
      </header>
      <ul
        ref={row}
        onScroll={({ currentTarget }) => scrollRestoration.noteShelf(name, first, currentTarget.scrollLeft)}
        onKeyDown={(event) => moveFocusByArrows(event, "ArrowLeft", "ArrowRight")}
      >
        {children.map((tile) => (
          <li key={tile.key}>{tile}</li>
        ))}
      </ul>
    </section>
  );
}

export function ShelfSkeleton(): JSX.Element {
  return (
    <>
      <Skeleton className="shelf-skeleton" count={8} />
      <Skeleton className="shelf-skeleton" count={8} />
    </>
  );
}
