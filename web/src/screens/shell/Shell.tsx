import "./Shell.css";
import { useObservable, useRoute, useServices } from "../../hooks";
import { tabOf } from "../../routes";
import { CreateScreen } from "../create/CreateScreen";
import { ListenTab } from "../listen/ListenTab";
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
      {tabOf(screen) === "library" && <ListenTab screen={screen} />}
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
