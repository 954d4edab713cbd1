import "./Sidebar.css";
import { useMemo, useRef } from "react";
import { useOffersNewReleases } from "../../features/discover/useServiceOn";
import { useDragFromElsewhere } from "../../features/dragging/useDragFromElsewhere";
import { t as homeStrings } from "../../features/home/strings";
import { t as libraryStrings } from "../../features/library/strings";
import { useLibraryViews } from "../../features/library/useLibraryViews";
import { viewIcons } from "../../features/library/viewIcons";
import { t as navigationStrings } from "../../features/navigation/strings";
import { SearchField } from "../../features/search/SearchField";
import { useSession } from "../../features/session/useSession";
import { Icon } from "../../ui/Icon";
import { moveFocusByArrows } from "../../ui/moveFocusByArrows";
import { useObservable } from "../../ui/useObservable";
import { useRoute } from "../../ui/useServices";
import { t } from "../strings";
import { libraryViewOf } from "./libraryViewOf";
import { QueueLink } from "./QueueLink";
import { SidebarLink } from "./SidebarLink";
import { SidebarPlaylists } from "./SidebarPlaylists";
import { TabLinks } from "./TabLinks";

function focusPage(): void {
  document.querySelector<HTMLElement>("main :is(a, button, input, textarea)")?.focus();
}

/** A desktop's navigation, with the search field. */
export function Sidebar(): JSX.Element {
  const { screen } = useRoute();
  const { views, screenOf } = useLibraryViews();
  const { isSidebarLibraryOpen } = useSession();
  const lists = useRef<HTMLDivElement>(null);
  const drag = useDragFromElsewhere();
  // If the playlists do not all fit, the views make way for them while music is dragged.
  const needsRoom = useMemo(
    () =>
      drag.isUnderWay && lists.current !== null && lists.current.scrollHeight > lists.current.clientHeight,
    [drag.isUnderWay],
  );
  const isLibraryOpen = useObservable(isSidebarLibraryOpen) && !needsRoom;
  const offersNewReleases = useOffersNewReleases();
  return (
    <nav className="sidebar sidebar-wide" aria-label={t.mainNavigation}>
      <button type="button" className="button sidebar-skip" data-tone="primary" onClick={focusPage}>
        {t.skipToPage}
      </button>
      <span className="sidebar-brand">
        <img src="icon.svg" alt="" />
        Earshot
      </span>
      <SearchField isOpen={screen.name === "search"} />
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only moves the focus among the links within. */}
      <div
        ref={lists}
        className="sidebar-lists"
        onDragStart={drag.onDragStart}
        onKeyDown={(event) => moveFocusByArrows(event, "ArrowUp", "ArrowDown", "a:not([hidden] a), button")}
      >
        <ul className="sidebar-columns sidebar-top">
          <SidebarLink
            screen={{ name: "home" }}
            icon="home"
            label={navigationStrings.sections.home}
            isCurrent={["home", "shelf", "mix"].includes(screen.name)}
          />
          <QueueLink />
          <SidebarLink
            screen={{ name: "history" }}
            icon="history"
            label={homeStrings.history}
            isCurrent={screen.name === "history"}
          />
          {offersNewReleases && (
            <SidebarLink
              screen={{ name: "discover" }}
              icon="newRelease"
              label={homeStrings.shelves.newReleases}
              isCurrent={screen.name === "discover"}
            />
          )}
        </ul>
        <button
          type="button"
          className="sidebar-heading"
          aria-expanded={isLibraryOpen}
          onClick={() => isSidebarLibraryOpen.set(!isLibraryOpen)}
        >
          {navigationStrings.sections.library}
          <Icon name={isLibraryOpen ? "close" : "forward"} />
        </button>
        <ul
          className="sidebar-columns sidebar-library"
          aria-label={navigationStrings.sections.library}
          hidden={!isLibraryOpen}
        >
          {views
            .filter((name) => name !== "playlists")
            .map((name) => (
              <SidebarLink
                key={name}
                screen={screenOf(name)}
                icon={viewIcons[name]}
                label={libraryStrings.libraryViews[name]}
                isCurrent={libraryViewOf(screen) === name}
              />
            ))}
        </ul>
        <SidebarPlaylists />
      </div>
      <TabLinks />
    </nav>
  );
}
