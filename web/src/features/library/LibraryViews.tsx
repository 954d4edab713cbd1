import "./LibraryViews.css";
import { useLayoutEffect, useRef } from "react";
import type { Screen } from "../../platform/navigation/routes";
import { useServices } from "../../ui/useServices";
import { t } from "./strings";

const views = ["library", "albums", "podcasts", "playlists", "radio", "genres", "folders"] as const;

/** Switches between the ways to list the library. */
export function LibraryViews({ screen }: { screen: Screen }): JSX.Element {
  const { navigation } = useServices();
  const row = useRef<HTMLFieldSetElement>(null);
  // A phone has no room for all of them, and shows the chosen one with a part of the next.
  useLayoutEffect(() => {
    const chosen = row.current?.querySelectorAll("button")[(views as readonly string[]).indexOf(screen.name)];
    if (chosen)
      row.current?.scrollTo(chosen.offsetLeft + 1.75 * chosen.offsetWidth - row.current.clientWidth, 0);
  }, [screen.name]);
  return (
    <fieldset ref={row} className="library-views" aria-label={t.listBy}>
      {views.map((name) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === screen.name}
          onClick={() => name === screen.name || navigation.go({ screen: { name } })}
        >
          <span>{t.libraryViews[name]}</span>
        </button>
      ))}
    </fieldset>
  );
}
