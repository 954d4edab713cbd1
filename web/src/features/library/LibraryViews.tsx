import "./LibraryViews.css";
import type { LibraryView, Screen } from "../../platform/navigation/routes";
import { Choice, Choices } from "../../ui/Choices";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { useOverlay } from "../../ui/Overlay";
import { common } from "../../ui/strings";
import { useLayout } from "../../ui/useLayout";
import { useServices } from "../../ui/useServices";
import { t as navigationStrings } from "../navigation/strings";
import { t } from "./strings";
import { useLibraryViews } from "./useLibraryViews";
import { viewIcons } from "./viewIcons";

const phoneTabs: LibraryView[] = ["library", "albums", "songs", "playlists"];
const tabletTabs: LibraryView[] = ["library", "artists", "albums", "songs", "playlists", "podcasts"];

/** Switches between the Library's views where no sidebar lists them. A few are tabs, and More lists them all. */
export function LibraryViews({ screen }: { screen: Screen }): JSX.Element {
  const { navigation } = useServices();
  const show = useOverlay();
  const { views, screenOf } = useLibraryViews();
  const tabs = [...(useLayout() === "phone" ? phoneTabs : tabletTabs)];
  const current = views.find((name) => name === screen.name);
  if (current && !tabs.includes(current)) tabs.splice(-1, 1, current);

  function open(name: LibraryView): void {
    show(undefined);
    if (name !== current) navigation.go({ screen: screenOf(name) });
  }

  const all = (
    <Dialog
      className="library-views-all"
      title={navigationStrings.sections.library}
      onClose={() => show(undefined)}
    >
      <Choices>
        {views.map((name) => (
          <Choice
            key={name}
            icon={viewIcons[name]}
            label={t.libraryViews[name]}
            isCurrent={name === current}
            onChoose={() => open(name)}
          />
        ))}
      </Choices>
    </Dialog>
  );
  return (
    <div className="library-views">
      <fieldset aria-label={t.listBy}>
        {tabs.map((name) => (
          <button key={name} type="button" aria-pressed={name === current} onClick={() => open(name)}>
            {t.libraryViews[name]}
          </button>
        ))}
      </fieldset>
      <button
        type="button"
        aria-label={common.actOn(common.more, t.allViews)}
        aria-haspopup="dialog"
        onClick={() => show(all)}
      >
        {common.more}
        <Icon name="close" />
      </button>
    </div>
  );
}
