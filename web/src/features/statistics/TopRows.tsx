import "./TopRows.css";
import type { CSSProperties } from "react";
import type { Statistics, TopAlbum, TopArtist, TopGenre, TopSong } from "../../generated/swift";
import { facts } from "../../ui/facts";
import { moveFocusByArrows } from "../../ui/moveFocusByArrows";
import { Name } from "../../ui/Name";
import { useLink } from "../../ui/useLink";
import { useServices } from "../../ui/useServices";
import { Cover } from "../artwork/Cover";
import { albumMenu } from "../items/menuContents";
import { Row } from "../items/Row";
import { TrackRow } from "../items/TrackRow";
import { ArtistEntry } from "../library/ArtistEntry";
import { creditName } from "../library/artistNames";
import { useSession } from "../session/useSession";
import { t } from "./strings";

export type ListName = keyof typeof t.lists;

interface Props {
  list: ListName;
  statistics: Statistics;
  limit?: number;
}

/** A top list as numbered rows. A song plays, followed by the rest of the list, and the others open their pages. */
export function TopRows({ list, statistics, limit }: Props): JSX.Element {
  const { artists, albums, songs, genres } = statistics;
  const rowsOf: Record<ListName, () => JSX.Element[]> = {
    artists: () => artists.map((top) => <ArtistRow key={top.artist?.id} top={top} />),
    albums: () => albums.map((top) => <AlbumRow key={top.album?.id} top={top} />),
    songs: () => songs.map((top) => <SongRow key={top.item?.id} top={top} songs={songs} />),
    genres: () => genres.map((top) => <GenreRow key={top.name} top={top} most={genres[0]?.plays ?? 1} />),
  };
  return (
    <ol
      className="top-rows"
      aria-label={t.lists[list]}
      onKeyDown={(event) => moveFocusByArrows(event, "ArrowUp", "ArrowDown", ":is(a, button).row-main")}
    >
      {rowsOf[list]()
        .slice(0, limit)
        .map((row, place) => (
          <li key={row.key ?? place}>
            <span className="top-rank figures" aria-hidden="true">
              {place + 1}
            </span>
            {row}
          </li>
        ))}
    </ol>
  );
}

function ArtistRow({ top: { artist, name, plays } }: { top: TopArtist }): JSX.Element {
  if (!artist) return <MissingRow title={name} plays={plays} isRound />;
  return <ArtistEntry artist={artist} detail={t.plays(plays)} />;
}

function AlbumRow({ top: { album, title, artistName, plays } }: { top: TopAlbum }): JSX.Element {
  const { navigation } = useServices();
  if (!album) return <MissingRow title={title} credit={artistName} plays={plays} />;
  const menu = albumMenu(album);
  return (
    <Row
      title={title}
      detail={facts(t.plays(plays), creditName(artistName))}
      leading={menu.cover}
      menu={menu}
      onTap={() => navigation.go({ screen: { name: "album", album: album.id } })}
    />
  );
}

function SongRow({ top, songs }: { top: TopSong; songs: TopSong[] }): JSX.Element {
  const { player } = useSession();
  const { item, title, artistName, plays } = top;
  if (!item) return <MissingRow title={title} credit={artistName} plays={plays} />;
  const items = songs.flatMap((song) => song.item ?? []);
  return (
    <TrackRow
      item={item}
      detail={facts(t.plays(plays), creditName(artistName))}
      onTap={() => player.send({ type: "playList", items, index: items.indexOf(item) })}
    />
  );
}

function GenreRow({ top: { name, plays }, most }: { top: TopGenre; most: number }): JSX.Element {
  return (
    <div className="row">
      <a
        className="row-main top-genre"
        style={{ "--share": plays / most } as CSSProperties}
        {...useLink({ name: "albums", genre: name })}
      >
        <Name className="one-line" text={name} /> <span className="quiet figures">{t.plays(plays)}</span>
      </a>
    </div>
  );
}

interface MissingProps {
  title: string;
  credit?: string;
  plays: number;
  isRound?: boolean;
}

function MissingRow({ title, credit, plays, isRound }: MissingProps): JSX.Element {
  return (
    <div className="row-main top-missing">
      <Cover artwork={undefined} name={title} size="small" isRound={isRound} />
      <span className="row-text">
        <Name className="one-line" text={title} />{" "}
        <Name className="one-line quiet" text={facts(t.plays(plays), t.unavailable, creditName(credit))} />
      </span>
    </div>
  );
}
