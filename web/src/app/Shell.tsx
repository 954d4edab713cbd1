import "./Shell.css";
import { DevicesScreen } from "../features/account/DevicesScreen";
import { UsersScreen } from "../features/account/UsersScreen";
import { ServicesScreen } from "../features/discover/ServicesScreen";
import { DownloadDialog } from "../features/downloads/DownloadDialog";
import { StorageScreen } from "../features/downloads/StorageScreen";
import { Notices } from "../features/notices/Notices";
import { FullPlayer } from "../features/player/FullPlayer";
import { MiniPlayer } from "../features/player/MiniPlayer";
import { t as queueStrings } from "../features/queue/strings";
import { UpNext } from "../features/queue/UpNext";
import { useView } from "../features/session/useSession";
import { Shortcuts } from "../features/shortcuts/Shortcuts";
import { CreateScreen } from "../features/studio/create/CreateScreen";
import { DraftScreen } from "../features/studio/draft/DraftScreen";
import { StudioSettingsScreen } from "../features/studio/settings/StudioSettingsScreen";
import { DropTarget } from "../features/tidy/duplicates/DropTarget";
import { DuplicateCheckScreen } from "../features/tidy/duplicates/DuplicateCheckScreen";
import { TidyScreen } from "../features/tidy/TidyScreen";
import { tabOf } from "../platform/navigation/routes";
import { OverlayHost } from "../ui/Overlay";
import { useRoute } from "../ui/useServices";
import { ListenTab } from "./ListenTab";
import { Tabs } from "./Tabs";
import { YouScreen } from "./YouScreen";

/** The frame around every screen of a signed-in listener. */
export function Shell(): JSX.Element {
  const { screen, isPlayerOpen } = useRoute();
  return (
    <OverlayHost>
      <div className="shell">
        <Tabs />
        {screen.name === "create" &&
          (screen.item ? <DraftScreen key={screen.item} id={screen.item} /> : <CreateScreen />)}
        {screen.name === "you" && <YouScreen />}
        {screen.name === "storage" && <StorageScreen />}
        {screen.name === "studio" && <StudioSettingsScreen />}
        {screen.name === "tidy" && <TidyScreen page={screen.page} />}
        {screen.name === "services" && <ServicesScreen />}
        {screen.name === "devices" && <DevicesScreen />}
        {screen.name === "users" && <UsersScreen />}
        {screen.name === "have" && <DuplicateCheckScreen />}
        {tabOf(screen) === "listen" && <ListenTab screen={screen} />}
        {screen.name !== "queue" && (
          <aside className="shell-queue" aria-label={queueStrings.upNext}>
            <UpNext />
          </aside>
        )}
        <MiniPlayer />
        <FullPlayerOrNotices isPlayerOpen={isPlayerOpen} />
        <DownloadDialog />
        {screen.name !== "create" && <DropTarget />}
        <Shortcuts />
      </div>
    </OverlayHost>
  );
}

/** The full player has the notices within it, because nothing else can be seen or reached meanwhile. */
function FullPlayerOrNotices({ isPlayerOpen }: { isPlayerOpen?: boolean }): JSX.Element {
  const { item } = useView("player");
  return isPlayerOpen && item ? <FullPlayer item={item} /> : <Notices />;
}
