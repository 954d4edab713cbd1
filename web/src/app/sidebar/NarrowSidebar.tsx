import "./Sidebar.css";
import { t as navigationStrings } from "../../features/navigation/strings";
import { useSession } from "../../features/session/useSession";
import { useRoute } from "../../ui/useServices";
import { t } from "../strings";
import { libraryViewOf } from "./libraryViewOf";
import { QueueLink } from "./QueueLink";
import { SidebarLink } from "./SidebarLink";
import { TabLinks } from "./TabLinks";

const homeScreens = ["home", "shelf", "mix", "history", "discover"];

/** A tablet's navigation: the phone's sections and tabs, in one column. */
export function NarrowSidebar(): JSX.Element {
  const { screen } = useRoute();
  const { library } = useSession().scrollRestoration;
  return (
    <nav className="sidebar sidebar-narrow" aria-label={t.mainNavigation}>
      <img src="icon.svg" alt="" />
      <ul>
        <SidebarLink
          screen={{ name: "home" }}
          icon="home"
          label={navigationStrings.sections.home}
          isCurrent={homeScreens.includes(screen.name)}
        />
        <SidebarLink
          screen={library}
          icon="library"
          label={navigationStrings.sections.library}
          isCurrent={libraryViewOf(screen) !== undefined}
        />
        <QueueLink />
      </ul>
      <TabLinks />
    </nav>
  );
}
