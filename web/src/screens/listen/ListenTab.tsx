import "./ListenTab.css";
import type { Screen } from "../../routes";
import { LibraryScreen } from "../library/LibraryScreen";
import { PlaylistScreen } from "../playlists/PlaylistScreen";
import { PlaylistsScreen } from "../playlists/PlaylistsScreen";
import { SearchField } from "../search/SearchField";
import { SearchScreen } from "../search/SearchScreen";

/** One search field stays above all of its screens, so that a tap on it opens search and keeps the keyboard. */
export function ListenTab({ screen }: { screen: Screen }): JSX.Element {
  return (
    <div className="listen">
      <SearchField isOpen={screen.name === "search"} />
      <Content screen={screen} />
    </div>
  );
}

function Content({ screen }: { screen: Screen }): JSX.Element {
  switch (screen.name) {
    case "search":
      return <SearchScreen />;
    case "playlists":
      return screen.playlist ? <PlaylistScreen id={screen.playlist} /> : <PlaylistsScreen />;
    default:
      return <LibraryScreen place={screen.name === "library" ? screen : {}} />;
  }
}
