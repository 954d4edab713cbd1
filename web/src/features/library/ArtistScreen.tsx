import "./ArtistScreen.css";
import type { Album, Artist, Item, LibraryQuery, SortTerm, Track } from "../../generated/swift";
import type { QueryState } from "../../platform/server/query";
import { Button, IconButton } from "../../ui/Button";
import { facts } from "../../ui/facts";
import { Icon } from "../../ui/Icon";
import { Loaded, Skeleton } from "../../ui/Loaded";
import { RequestProblem } from "../../ui/Problem";
import { common } from "../../ui/strings";
import { isPending, useQuery } from "../../ui/useQuery";
import { useServices } from "../../ui/useServices";
import { cellsOf, VirtualList } from "../../ui/VirtualList";
import { Cover } from "../artwork/Cover";
import { Biography } from "../discover/Biography";
import { HeadingFrame } from "../items/Heading";
import { t as itemsStrings } from "../items/strings";
import { TrackRow } from "../items/TrackRow";
import { ascending, descending, isMusic, isOneOf, queryOf } from "../lists/queries";
import { SortedList } from "../lists/SortedList";
import { useListPlayer } from "../lists/useListPlayer";
import { MarkButtons } from "../marks/Marks";
import { Page } from "../navigation/Page";
import { t as radioStrings } from "../radio/strings";
import { t as searchStrings } from "../search/strings";
import { SelectionBar } from "../selection/SelectionBar";
import { useListSelection } from "../selection/useSelection";
import { useSession } from "../session/useSession";
import { AlbumTile } from "./AlbumTile";
import { artistName, creditName } from "./artistNames";
import { t } from "./strings";
import { useArtistMenu } from "./useArtistMenu";

const topSongCount = 5;
const releaseGroups = ["album", "single", "live", "compilation", "audiobook", "guest"] as const;

function songsOf(artist: string, ...order: SortTerm[]): LibraryQuery {
  return queryOf([isOneOf("artist", [artist]), isMusic], ...order);
}

function isBy(artist: string): (item: Item) => boolean {
  return (item) => item.artistID === artist || item.trackArtistID === artist;
}

export function ArtistScreen({ id }: { id: string }): JSX.Element {
  const query = useSession().libraryAPI.artist(id);
  const artist = useQuery(query).data;
  return (
    <Page
      title={artist ? artistName(artist) : searchStrings.hitKinds.artist}
      titleStyle="late"
      cover={artist && { artwork: artist.artwork, name: artistName(artist) }}
      parent={{ name: "artists" }}
    >
      <Loaded query={query} skeleton={<Skeleton className="rows" count={8} />}>
        {(artist) => <Contents key={artist.id} artist={artist} />}
      </Loaded>
    </Page>
  );
}

export function ArtistSongsScreen({ id }: { id: string }): JSX.Element {
  const artist = useQuery(useSession().libraryAPI.artist(id)).data;
  return (
    <Page title={artist ? artistName(artist) : t.allSongs} parent={{ name: "artist", artist: id }}>
      <SortedList
        name="artistSongs"
        subject="track"
        query={songsOf(id, ascending("album"))}
        stored={isBy(id)}
      />
    </Page>
  );
}

function Contents({ artist }: { artist: Artist }): JSX.Element {
  const { libraryAPI, player } = useSession();
  const { id } = artist;
  const songs = useListPlayer("track", songsOf(id, descending("year")), isBy(id));
  const menu = useArtistMenu(artist);
  const { name, radio: seed } = menu;
  const awaitsTopSongs = isPending(useTopSongs(id));
  // An author's books are played one at a time.
  const isAuthor = useQuery(libraryAPI.albumsOf(id)).data?.every((album) => album.isAudiobook);
  const buttons = !isAuthor && (
    <>
      <Button tone="primary" onClick={songs.play}>
        <Icon name="play" />
        {common.play}
      </Button>
      <Button onClick={songs.shuffle}>
        <Icon name="shuffle" />
        {itemsStrings.shuffle}
      </Button>
      {seed && (
        <IconButton
          icon="radio"
          label={radioStrings.startRadio}
          onClick={() => player.send({ type: "radio", event: { type: "start", seed } })}
        />
      )}
    </>
  );
  const cover = <Cover artwork={artist.artwork} name={name} size="medium" isRound />;
  return (
    <>
      <HeadingFrame
        title={name}
        artist={artist.kind === "named" ? id : undefined}
        {...{ cover, menu, buttons }}
      >
        <p className="quiet">{artist.albumCount > 0 ? t.albumCount(artist.albumCount) : t.guestArtist}</p>
        <MarkButtons id={id} name={name} />
      </HeadingFrame>
      <RequestProblem error={songs.error} />
      {awaitsTopSongs ? <Skeleton className="rows" count={topSongCount} /> : <TopSongs artist={id} />}
      {!awaitsTopSongs && (
        <Loaded query={libraryAPI.albumsOf(id)} skeleton={<Skeleton className="tiles" count={6} />}>
          {(albums) => (
            <>
              <Releases artist={id} albums={albums} />
              {/* It comes last, so that it moves nothing when it arrives. */}
              <Biography artist={artist} />
            </>
          )}
        </Loaded>
      )}
    </>
  );
}

/** Those that the listener has played most, and then those that they like. */
function bestSongsOf(artist: string): LibraryQuery {
  return songsOf(artist, descending("playCount"), descending("favourite"), descending("rating"));
}

function useTopSongs(artist: string): QueryState<Track[]> {
  const { listsAPI } = useSession();
  return useQuery(listsAPI.list("track", { ...bestSongsOf(artist), limit: topSongCount }).page(0));
}

function TopSongs({ artist }: { artist: string }): JSX.Element | null {
  const { navigation } = useServices();
  const player = useListPlayer("track", bestSongsOf(artist));
  const { data } = useTopSongs(artist);
  if (!data?.length) return null;
  return (
    <section className="artist-section">
      <header>
        <h2>{t.topSongs}</h2>
        <Button tone="bare" onClick={() => navigation.go({ screen: { name: "artistSongs", artist } })}>
          {t.allSongs}
        </Button>
      </header>
      <RequestProblem error={player.error} />
      <VirtualList
        label={t.topSongs}
        className="rows tracks"
        {...cellsOf(data, ({ item }, index) => ({
          key: item.id,
          content: <TrackRow item={item} onTap={() => player.playFrom(item, index)} />,
        }))}
      />
    </section>
  );
}

function Releases({ artist, albums }: { artist: string; albums: Album[] }): JSX.Element {
  const groupOf = (album: Album): (typeof releaseGroups)[number] =>
    album.isAudiobook
      ? "audiobook"
      : album.artists.some(({ id }) => id === artist)
        ? (album.releaseKind ?? "album")
        : "guest";
  const groups = releaseGroups
    .map((name) => ({ name, members: albums.filter((album) => groupOf(album) === name) }))
    .filter(({ members }) => members.length > 0);
  const all = groups.flatMap(({ members }) => members);
  const selection = useListSelection(all.map((album) => ({ key: album.id, album })));
  return (
    <div>
      {groups.map(({ name, members }) => (
        <section key={name} className="artist-section">
          <header>
            <h2>{t.releaseGroups[name]}</h2>
          </header>
          <VirtualList
            label={t.releaseGroups[name]}
            className="tiles"
            {...cellsOf(members, (album) => ({
              key: album.id,
              content: (
                <AlbumTile
                  album={album}
                  detail={facts(
                    album.year,
                    name === "guest"
                      ? creditName(album.artistName)
                      : itemsStrings.trackCount(album.trackCount),
                  )}
                  selectable={selection.of({ key: album.id, album }, all.indexOf(album))}
                />
              ),
            }))}
          />
        </section>
      ))}
      <SelectionBar selection={selection} />
    </div>
  );
}
