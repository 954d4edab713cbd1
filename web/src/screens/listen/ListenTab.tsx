import "./ListenTab.css";
import { type Screen, sectionOf } from "../../routes";
import { DiscoverScreen } from "../discover/DiscoverScreen";
import { OutsideAlbumScreen } from "../discover/OutsideAlbumScreen";
import { HistoryScreen } from "../home/HistoryScreen";
import { HomeScreen } from "../home/HomeScreen";
import { MixScreen } from "../home/MixScreen";
import { AlbumScreen } from "../library/AlbumScreen";
import { AlbumsScreen, GenreScreen } from "../library/AlbumsScreen";
import { ArtistsScreen } from "../library/ArtistsScreen";
import { FoldersScreen } from "../library/FoldersScreen";
import { GenresScreen } from "../library/GenresScreen";
import { LibraryViews } from "../library/LibraryViews";
import { PlaylistScreen } from "../playlists/PlaylistScreen";
import { PlaylistsScreen } from "../playlists/PlaylistsScreen";
import { EpisodeScreen } from "../podcasts/EpisodeScreen";
import { PodcastsScreen } from "../podcasts/PodcastsScreen";
import { SeriesScreen } from "../podcasts/SeriesScreen";
import { QueueScreen } from "../queue/QueueScreen";
import { RadioScreen } from "../radio/RadioScreen";
import { SearchField } from "../search/SearchField";
import { SearchScreen } from "../search/SearchScreen";
import { SectionPage } from "./SectionPage";

/** One search field stays above the sections, so that a tap on it opens search and keeps the keyboard. */
export function ListenTab({ screen }: { screen: Screen }): JSX.Element {
  const section = sectionOf(screen);
  return (
    <div className="listen" data-detail={!section && screen.name !== "search"}>
      <SearchField isOpen={screen.name === "search"} />
      {section ? (
        <SectionPage section={section}>
          {section === "library" && <LibraryViews screen={screen} />}
          <Content screen={screen} />
        </SectionPage>
      ) : (
        <Content screen={screen} />
      )}
    </div>
  );
}

function Content({ screen }: { screen: Screen }): JSX.Element {
  switch (screen.name) {
    case "home":
      return <HomeScreen />;
    case "history":
      return <HistoryScreen />;
    case "mix":
      return <MixScreen kind={screen.kind} subject={screen.subject} />;
    case "queue":
      return <QueueScreen />;
    case "search":
      return <SearchScreen />;
    case "album":
      return <AlbumScreen id={screen.album} />;
    case "albums":
      return screen.genre ? <GenreScreen genre={screen.genre} /> : <AlbumsScreen />;
    case "genres":
      return <GenresScreen />;
    case "folders":
      return <FoldersScreen id={screen.folder} />;
    case "playlists":
      return screen.playlist ? <PlaylistScreen id={screen.playlist} /> : <PlaylistsScreen />;
    case "podcasts":
      return screen.series ? <SeriesScreen id={screen.series} /> : <PodcastsScreen />;
    case "discover":
      return screen.album ? <OutsideAlbumScreen id={screen.album} /> : <DiscoverScreen />;
    case "radio":
      return <RadioScreen />;
    case "episode":
      return <EpisodeScreen key={screen.item} id={screen.item} />;
    default:
      return <ArtistsScreen place={screen.name === "library" ? screen : {}} />;
  }
}
