import "./LibraryViews.css";
import { useServices } from "../../hooks";
import type { Screen } from "../../routes";
import { t } from "../../strings";

const views = ["library", "albums", "genres", "folders", "playlists"] as const;

/** Switches between the ways to list the library. */
export function LibraryViews({ screen }: { screen: Screen }): JSX.Element {
  const { navigation } = useServices();
  return (
    <fieldset className="library-views" aria-label={t.listBy}>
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
