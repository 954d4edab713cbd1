import "./Shell.css";
import { DevicesScreen } from "../features/account/DevicesScreen";
import { UsersScreen } from "../features/account/UsersScreen";
import { ServicesScreen } from "../features/discover/ServicesScreen";
import { DownloadDialog } from "../features/downloads/DownloadDialog";
import { ImportPages } from "../features/imports/ImportPages";
import { Notices } from "../features/notices/Notices";
import { FullPlayer } from "../features/player/FullPlayer";
import { MiniPlayer } from "../features/player/MiniPlayer";
import { QueuePanel } from "../features/queue/QueuePanel";
import { SearchField } from "../features/search/SearchField";
import { useView } from "../features/session/useSession";
import { YouScreen } from "../features/settings/YouScreen";
import { Shortcuts } from "../features/shortcuts/Shortcuts";
import { YearInReviewScreen } from "../features/statistics/review/YearInReviewScreen";
import { StatisticsScreen } from "../features/statistics/StatisticsScreen";
import { CreateScreen } from "../features/studio/create/CreateScreen";
import { DraftScreen } from "../features/studio/draft/DraftScreen";
import { StudioSettingsScreen } from "../features/studio/settings/StudioSettingsScreen";
import { DropTarget } from "../features/tidy/duplicates/DropTarget";
import { DuplicateCheckScreen } from "../features/tidy/duplicates/DuplicateCheckScreen";
import { TidyScreen } from "../features/tidy/TidyScreen";
import { hasRoomForQueue } from "../platform/browser/layout";
import { type Screen, sectionOf } from "../platform/navigation/routes";
import { ErrorBoundary } from "../ui/ErrorBoundary";
import { OverlayHost } from "../ui/Overlay";
import { useLayout } from "../ui/useLayout";
import { useObservable } from "../ui/useObservable";
import { useRoute, useServices } from "../ui/useServices";
import { ListenTab } from "./ListenTab";
import { NarrowSidebar } from "./sidebar/NarrowSidebar";
import { Sidebar } from "./sidebar/Sidebar";
import { Tabs } from "./Tabs";

/** The frame around every screen of a signed-in listener. */
export function Shell(): JSX.Element {
  const { screen, isPlayerOpen } = useRoute();
  const { navigation } = useServices();
  const layout = useLayout();
  const hasQueuePanel = useObservable(hasRoomForQueue);
  const isSearching = screen.name === "search";
  // Below a section, a phone needs the room, and Back belongs at the top.
  const hasSearchAbove = layout === "tablet" || (layout === "phone" && (isSearching || sectionOf(screen)));
  return (
    <OverlayHost>
      <div className="shell">
        {layout === "phone" && <Tabs />}
        {layout === "tablet" && <NarrowSidebar />}
        {layout === "desktop" && <Sidebar />}
        <div className="shell-page">
          {/* One field stays across screens, so that a tap on it opens search and keeps the keyboard. */}
          {hasSearchAbove && <SearchField isOpen={isSearching} />}
          <ErrorBoundary navigation={navigation}>
            <CurrentScreen screen={screen} />
          </ErrorBoundary>
        </div>
        {hasQueuePanel && screen.name !== "queue" && <QueuePanel />}
        <MiniPlayer />
        <FullPlayerOrNotices isPlayerOpen={isPlayerOpen} />
        <DownloadDialog />
        {screen.name !== "create" && screen.name !== "import" && <DropTarget />}
        <Shortcuts />
      </div>
    </OverlayHost>
  );
}

function CurrentScreen({ screen }: { screen: Screen }): JSX.Element {
  switch (screen.name) {
    case "create":
      return screen.item ? <DraftScreen key={screen.item} id={screen.item} /> : <CreateScreen />;
    case "you":
      return <YouScreen page={screen.page} />;
    case "studio":
      return <StudioSettingsScreen />;
    case "tidy":
      return <TidyScreen page={screen.page} />;
    case "import":
      return <ImportPages id={screen.id} list={screen.list} />;
    case "statistics":
      return <StatisticsScreen list={screen.list} period={screen.period} />;
    case "yearInReview":
      return <YearInReviewScreen year={screen.year} />;
    case "services":
      return <ServicesScreen />;
    case "devices":
      return <DevicesScreen />;
    case "users":
      return <UsersScreen />;
    case "have":
      return <DuplicateCheckScreen />;
    default:
      return <ListenTab screen={screen} />;
  }
}

/** The full player has the notices within it, because nothing else can be seen or reached meanwhile. */
function FullPlayerOrNotices({ isPlayerOpen }: { isPlayerOpen?: boolean }): JSX.Element {
  const { item } = useView("player");
  return isPlayerOpen && item ? <FullPlayer item={item} /> : <Notices />;
}
