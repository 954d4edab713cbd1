import { DiscoverScreen } from "../features/discover/DiscoverScreen";
import { OutsideAlbumScreen } from "../features/discover/OutsideAlbumScreen";
import { StorageScreen } from "../features/downloads/StorageScreen";
import { HistoryScreen } from "../features/home/HistoryScreen";
import { HomeScreen } from "../features/home/HomeScreen";
import { MixScreen } from "../features/home/MixScreen";
import { ShelfScreen } from "../features/home/ShelfScreen";
import { AlbumScreen } from "../features/library/AlbumScreen";
import { ArtistScreen, ArtistSongsScreen } from "../features/library/ArtistScreen";
import { ArtistsScreen } from "../features/library/ArtistsScreen";
import { CategoryScreen, ComposersScreen } from "../features/library/CategoryScreen";
import { FoldersScreen } from "../features/library/FoldersScreen";
import { GenresScreen } from "../features/library/GenresScreen";
import {
  AlbumsScreen,
  ArtistListScreen,
  AudiobooksScreen,
  DownloadedScreen,
  SongsScreen,
} from "../features/library/ListScreens";
import { PlaylistScreen } from "../features/playlists/PlaylistScreen";
import { PlaylistsScreen } from "../features/playlists/PlaylistsScreen";
import { EpisodeScreen } from "../features/podcasts/EpisodeScreen";
import { PodcastsScreen } from "../features/podcasts/PodcastsScreen";
import { SeriesScreen } from "../features/podcasts/SeriesScreen";
import { QueueScreen } from "../features/queue/QueueScreen";
import { RadioScreen } from "../features/radio/RadioScreen";
import { RulesScreen } from "../features/rules/RulesScreen";
import { SearchScreen } from "../features/search/SearchScreen";
import { formatRoute, type Screen, sectionOf } from "../platform/navigation/routes";
import { SectionPage } from "./SectionPage";

export function ListenTab({ screen }: { screen: Screen }): JSX.Element {
  const section = sectionOf(screen);
  const content = <Content screen={screen} />;
  return section ? <SectionPage {...{ section, screen }}>{content}</SectionPage> : content;
}

function Content({ screen }: { screen: Screen }): JSX.Element {
  switch (screen.name) {
    case "home":
      return <HomeScreen />;
    case "storage":
      return <StorageScreen />;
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
      return screen.genre ? (
        <CategoryScreen key={screen.genre} field="genre" value={screen.genre} />
      ) : (
        <AlbumsScreen />
      );
    case "artists":
      return <ArtistListScreen />;
    case "songs":
      return <SongsScreen />;
    case "composers":
      return <ComposersScreen />;
    case "audiobooks":
      return <AudiobooksScreen />;
    case "downloaded":
      return <DownloadedScreen />;
    case "artist":
      return <ArtistScreen id={screen.artist} />;
    case "artistSongs":
      return <ArtistSongsScreen id={screen.artist} />;
    case "category":
      return <CategoryScreen key={formatRoute({ screen })} {...screen} />;
    case "shelf":
      return <ShelfScreen name={screen.shelf} />;
    case "rules":
      return <RulesScreen key={screen.playlist} id={screen.playlist} />;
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
