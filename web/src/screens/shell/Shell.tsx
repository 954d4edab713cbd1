import "./Shell.css";
import { OverlayHost } from "../../components/Overlay";
import { useRoute, useView } from "../../hooks";
import { tabOf } from "../../routes";
import { t } from "../../strings";
import { DevicesScreen } from "../account/DevicesScreen";
import { UsersScreen } from "../account/UsersScreen";
import { CreateScreen } from "../create/CreateScreen";
import { ServicesScreen } from "../discover/ServicesScreen";
import { DraftScreen } from "../draft/DraftScreen";
import { ListenTab } from "../listen/ListenTab";
import { FullPlayer } from "../player/FullPlayer";
import { MiniPlayer } from "../player/MiniPlayer";
import { UpNext } from "../player/UpNext";
import { StudioSettingsScreen } from "../studio/SettingsScreen";
import { DropTarget } from "../tidy/DropTarget";
import { DuplicateCheckScreen } from "../tidy/HaveScreen";
import { TidyScreen } from "../tidy/TidyScreen";
import { StorageScreen } from "../you/StorageScreen";
import { YouScreen } from "../you/YouScreen";
import { DownloadDialog } from "./DownloadDialog";
import { Notices } from "./Notices";
import { Shortcuts } from "./Shortcuts";
import { Tabs } from "./Tabs";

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
          <aside className="shell-queue" aria-label={t.upNext}>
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
