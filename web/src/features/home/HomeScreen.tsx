import type { Album, Home, Mix } from "../../generated/swift";
import { Loaded } from "../../ui/Loaded";
import { useLayout } from "../../ui/useLayout";
import { isPending, useQuery } from "../../ui/useQuery";
import { OutsideShelves } from "../discover/OutsideShelves";
import { AlbumTile } from "../library/AlbumTile";
import { EmptyLibrary } from "../library/EmptyLibrary";
import { EpisodeShelves } from "../podcasts/EpisodeShelves";
import { useSession } from "../session/useSession";
import { HomeLinks } from "./HomeLinks";
import { MixTile, UnfinishedTile } from "./HomeTiles";
import { Shelf, ShelfSkeleton } from "./Shelf";
import { Welcome } from "./Welcome";

const shelfLength = 20;

export function HomeScreen(): JSX.Element {
  const { homeAPI, podcastsAPI } = useSession();
  const hasSidebarLinks = useLayout() === "desktop";
  const query = homeAPI.home();
  // Both are asked for at once, and the episodes stand first.
  useQuery(query);
  const awaitsEpisodes = isPending(useQuery(podcastsAPI.episodes()));
  return (
    <>
      {!hasSidebarLinks && <HomeLinks />}
      <Welcome />
      {awaitsEpisodes ? (
        <ShelfSkeleton />
      ) : (
        <>
          <EpisodeShelves />
          <Loaded query={query} skeleton={<ShelfSkeleton />}>
            {(home) => <Shelves home={home} />}
          </Loaded>
        </>
      )}
    </>
  );
}

function Shelves({ home }: { home: Home }): JSX.Element {
  if (home.recentlyAdded.length === 0)
    return (
      <>
        <EmptyLibrary />
        <OutsideShelves />
      </>
    );

  const albums = (list: Album[]): JSX.Element[] =>
    list.map((album) => <AlbumTile key={album.id} album={album} />);
  const mixes = (list: Mix[]): JSX.Element[] => list.map((mix) => <MixTile key={mix.subject} mix={mix} />);
  return (
    <>
      <Shelf name="audiobooks" all={{ name: "audiobooks" }}>
        {(home.audiobooks ?? []).map((item) => (
          <UnfinishedTile key={item.id} item={item} />
        ))}
      </Shelf>
      <Shelf name="unfinished">
        {home.unfinished.slice(0, shelfLength).map((item) => (
          <UnfinishedTile key={item.id} item={item} />
        ))}
      </Shelf>
      <Shelf name="recentlyAdded">{albums(home.recentlyAdded)}</Shelf>
      <Shelf name="recentlyPlayed">{albums(home.recentlyPlayed)}</Shelf>
      <OutsideShelves />
      <Shelf name="artistMixes">{mixes(home.artistMixes)}</Shelf>
      <Shelf name="mostPlayed">{albums(home.mostPlayed)}</Shelf>
      <Shelf name="forgotten">{albums(home.forgotten)}</Shelf>
      <Shelf name="genreMixes">{mixes(home.genreMixes)}</Shelf>
    </>
  );
}
