import "./TopTiles.css";
import type { TopAlbum, TopArtist } from "../../generated/swift";
import { facts } from "../../ui/facts";
import { moveFocusByArrows } from "../../ui/moveFocusByArrows";
import { Name } from "../../ui/Name";
import { Cover } from "../artwork/Cover";
import { AlbumTile } from "../library/AlbumTile";
import { ArtistEntry } from "../library/ArtistEntry";
import { creditName } from "../library/artistNames";
import { t } from "./strings";

const tileCount = 6;

export function ArtistTiles({ artists }: { artists: TopArtist[] }): JSX.Element {
  const tiles = artists.slice(0, tileCount).map(({ artist, name, plays }) => {
    if (artist) return <ArtistEntry key={artist.id} artist={artist} detail={t.plays(plays)} isTile />;
    return <MissingTile key={name} title={name} plays={plays} isRound />;
  });
  return <RankedTiles label={t.lists.artists} tiles={tiles} />;
}

export function AlbumTiles({ albums }: { albums: TopAlbum[] }): JSX.Element {
  const tiles = albums.slice(0, tileCount).map(({ album, title, artistName, plays }) => {
    const detail = facts(t.plays(plays), creditName(artistName));
    if (album) return <AlbumTile key={album.id} album={album} detail={detail} />;
    return <MissingTile key={title} title={title} plays={plays} />;
  });
  return <RankedTiles label={t.lists.albums} tiles={tiles} />;
}

function RankedTiles({ label, tiles }: { label: string; tiles: JSX.Element[] }): JSX.Element {
  const ranked = tiles.map((tile, place) => ({ tile, rank: place + 1 }));
  return (
    <ol
      className="top-tiles"
      aria-label={label}
      onKeyDown={(event) => moveFocusByArrows(event, "ArrowLeft", "ArrowRight")}
    >
      {ranked.map(({ tile, rank }) => (
        <li key={rank}>
          {tile}
          <span className="top-badge" aria-hidden="true">
            {rank}
          </span>
        </li>
      ))}
    </ol>
  );
}

function MissingTile({
  title,
  plays,
  isRound,
}: {
  title: string;
  plays: number;
  isRound?: boolean;
}): JSX.Element {
  return (
    <div className="tile top-missing" data-round={isRound}>
      <span className="tile-cover">
        <Cover artwork={undefined} name={title} size="medium" isRound={isRound} />
      </span>
      <Name className="two-lines tile-title" text={title} />{" "}
      <span className="two-lines tile-detail">{facts(t.plays(plays), t.unavailable)}</span>
    </div>
  );
}
