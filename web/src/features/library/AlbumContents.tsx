import "./AlbumContents.css";
import { useEffect, useMemo } from "react";
import type { Album, Track } from "../../generated/swift";
import { formatRoute } from "../../platform/navigation/routes";
import { facts } from "../../ui/facts";
import { Loaded, Skeleton } from "../../ui/Loaded";
import { Name } from "../../ui/Name";
import { useObservable } from "../../ui/useObservable";
import { useQuery } from "../../ui/useQuery";
import { cellsOf, VirtualList } from "../../ui/VirtualList";
import { Cover } from "../artwork/Cover";
import { Heading } from "../items/Heading";
import { lengthFacts } from "../items/lengthFacts";
import { albumMenu } from "../items/menuContents";
import { t as itemsStrings } from "../items/strings";
import { useSession } from "../session/useSession";
import { SelectableRow, SelectionBar, useSelection } from "../tidy/Selection";
import { creditName } from "./artistNames";
import { formatFacts } from "./formatFacts";
import { t } from "./strings";

/** An album's heading and tracks: a page of its own, or the third axis of the library. */
export function AlbumContents({ album, isPage }: { album: Album; isPage?: boolean }): JSX.Element {
  const { libraryAPI, tapNavigation } = useSession();
  const query = libraryAPI.tracks(album.id);
  const tracks = useQuery(query).data;
  const items = useMemo(() => tracks?.map(({ item }) => item) ?? [], [tracks]);
  useEffect(() => {
    tapNavigation.showingAlbum(album.id);
    return () => tapNavigation.showingAlbum(undefined);
  }, [tapNavigation, album.id]);

  const cover = isPage && <Cover artwork={album.artwork} name={album.title} size="medium" />;
  return (
    <section className="album">
      <Heading title={album.title} cover={cover} items={items} menu={albumMenu(album)}>
        {isPage && (
          <a
            className="heading-link"
            href={formatRoute({ screen: { name: "library", artist: album.artistID } })}
          >
            <Name text={creditName(album.artistName)} />
          </a>
        )}
        <p className="quiet">{facts(album.year, album.genres[0], lengthFacts(album))}</p>
        <p className="quiet album-format">{tracks && formatFacts(tracks)}</p>
      </Heading>
      <Loaded
        query={query}
        skeleton={<Skeleton className="rows tracks" count={Math.min(album.trackCount, 12)} />}
      >
        {(tracks) => <Tracks album={album} tracks={tracks} />}
      </Loaded>
    </section>
  );
}

type Line = { disc: Track[] } | { track: Track; index: number };

function Tracks({ album, tracks }: { album: Album; tracks: Track[] }): JSX.Element {
  const { player, tapNavigation } = useSession();
  const selection = useSelection();
  const lines = useMemo(() => linesOf(tracks), [tracks]);
  const hasGuests = tracks.some(({ item }) => item.artist && item.artist !== album.artistName);
  const wanted = useObservable(tapNavigation.wanted)?.item;
  const index = lines.findIndex((line) => "track" in line && line.track.item.id === wanted);
  const play = (index: number): void =>
    player.send({ type: "playList", items: tracks.map(({ item }) => item), index });

  return (
    <>
      <VirtualList
        label={itemsStrings.tracks}
        className="rows tracks album-tracks"
        centre={index < 0 ? undefined : { index, done: () => tapNavigation.wanted.set(undefined) }}
        {...cellsOf(lines, (line, place) => {
          if ("disc" in line) return { key: `disc ${place}`, content: <Disc tracks={line.disc} /> };
          const { item, number = line.index + 1 } = line.track;
          const detail = hasGuests ? item.artist : undefined;
          return {
            key: item.id,
            content: (
              <SelectableRow {...{ item, number, detail, selection }} onTap={() => play(line.index)} />
            ),
          };
        })}
      />
      <SelectionBar selection={selection} items={tracks.map(({ item }) => item)} />
    </>
  );
}

function Disc({ tracks }: { tracks: Track[] }): JSX.Element {
  const duration = tracks.reduce((sum, { item }) => sum + (item.duration ?? 0), 0);
  return (
    <div className="album-disc">
      <h3>{t.disc(discOf(tracks[0]))}</h3>
      <span className="quiet">{lengthFacts({ trackCount: tracks.length, duration })}</span>
    </div>
  );
}

function discOf(track: Track | undefined): number {
  return track?.disc ?? 1;
}

function linesOf(tracks: Track[]): Line[] {
  const hasDiscs = discOf(tracks[0]) !== discOf(tracks.at(-1));
  return tracks.flatMap((track, index): Line[] => {
    const isFirst = hasDiscs && (index === 0 || discOf(track) !== discOf(tracks[index - 1]));
    const heading = isFirst ? [{ disc: tracks.filter((other) => discOf(other) === discOf(track)) }] : [];
    return [...heading, { track, index }];
  });
}
