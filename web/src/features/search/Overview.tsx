import "./Overview.css";
import type { KeyboardEvent, ReactNode } from "react";
import type { CategoryHit, SearchOverview } from "../../generated/swift";
import { Button } from "../../ui/Button";
import { facts } from "../../ui/facts";
import { moveFocusByArrows } from "../../ui/moveFocusByArrows";
import { common } from "../../ui/strings";
import { useServices } from "../../ui/useServices";
import { t as homeStrings } from "../home/strings";
import { CoverRow } from "../items/CoverRow";
import { queryMenu } from "../items/menuContents";
import { t as libraryStrings } from "../library/strings";
import { ascending, queryOf, rule } from "../lists/queries";
import { t as rulesStrings } from "../rules/strings";
import { useSession } from "../session/useSession";
import { focusField } from "./focus";
import { SearchHitRow } from "./SearchHitList";
import { t } from "./strings";

const scopes = { artist: "artists", album: "albums", track: "tracks", playlist: undefined } as const;

/** The best match, and below it the others by kind. */
export function Overview({ overview, isStale }: { overview: SearchOverview; isStale: boolean }): JSX.Element {
  const { search } = useSession();
  const { top, topCategory, groups, categories } = overview;
  const moveFocus = (event: KeyboardEvent<HTMLElement>): unknown =>
    moveFocusByArrows(event, "ArrowUp", "ArrowDown", ".row-main") && focusField();
  return (
    <section aria-label={common.results} onKeyDown={moveFocus}>
      {(top || topCategory) && (
        <Group title={t.topResult} className="search-top" isStale={isStale}>
          {top && <SearchHitRow hit={top} />}
          {topCategory && <CategoryRow category={topCategory} />}
        </Group>
      )}
      {groups.map(({ kind, total, results }) => {
        const scope = scopes[kind];
        const all = scope && total > results.length && (
          <Button
            tone="bare"
            aria-label={common.actOn(homeStrings.seeAll, t.groups[kind])}
            onClick={() => search.send({ type: "choose", scope })}
          >
            {homeStrings.seeAll}
          </Button>
        );
        return (
          <Group key={kind} title={t.groups[kind]} accessory={all} isStale={isStale}>
            {results.map((hit) => (
              <SearchHitRow key={hit.id} hit={hit} />
            ))}
          </Group>
        );
      })}
      {categories.length > 0 && (
        <Group title={t.categories} isStale={isStale}>
          {categories.map((category) => (
            <CategoryRow key={`${category.field} ${category.name}`} category={category} />
          ))}
        </Group>
      )}
    </section>
  );
}

interface GroupProps {
  title: string;
  className?: string;
  accessory?: ReactNode;
  isStale: boolean;
  children: ReactNode;
}

function Group({ title, className = "", accessory, isStale, children }: GroupProps): JSX.Element {
  return (
    <div className={`search-group ${className}`}>
      <header>
        <h2>{title}</h2>
        {accessory}
      </header>
      <ul className="cover-rows" aria-label={title} aria-busy={isStale}>
        {children}
      </ul>
    </div>
  );
}

function CategoryRow({ category: { field, name, albumCount } }: { category: CategoryHit }): JSX.Element {
  const { navigation } = useServices();
  const { search } = useSession();
  function open(): void {
    search.send({ type: "usedResult" });
    navigation.go({ screen: { name: "category", field, value: name } });
  }
  return (
    <CoverRow
      title={name}
      detail={facts(rulesStrings.fields[field], libraryStrings.albumCount(albumCount))}
      artwork={undefined}
      isRound={field !== "genre" && field !== "year"}
      menu={queryMenu(name, queryOf([rule(field, "equals", name)], ascending("album")))}
      onClick={open}
    />
  );
}
