import "./Shell.css";
import { useObservable, useRoute, useServices } from "../../hooks";
import { CreateScreen } from "../create/CreateScreen";
import { LibraryScreen } from "../library/LibraryScreen";
import { FullPlayer } from "../player/FullPlayer";
import { MiniPlayer } from "../player/MiniPlayer";
import { UpNext } from "../player/UpNext";
import { YouScreen } from "../you/YouScreen";
import { Tabs } from "./Tabs";

/** The frame around every screen of a signed-in listener. */
export function Shell(): JSX.Element {
  const { screen, isPlayerOpen } = useRoute();
  const toast = useObservable(useServices().toasts.current);
  return (
    <div className="shell">
      <Tabs />
      {screen.name === "create" && <CreateScreen />}
      {screen.name === "you" && <YouScreen />}
      {screen.name === "library" && <LibraryScreen artist={screen.artist} album={screen.album} />}
      {screen.name === "setup" && <LibraryScreen />}
      <aside className="shell-queue">
        <UpNext />
      </aside>
      <MiniPlayer />
      {isPlayerOpen && <FullPlayer />}
      <div className="shell-toasts" role="status">
        {toast && <p>{toast}</p>}
      </div>
    </div>
  );
}
