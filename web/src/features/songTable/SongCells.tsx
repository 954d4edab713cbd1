import "./SongTable.css";
import type { ReactNode } from "react";
import type { Item } from "../../generated/swift";
import { creditOf } from "../items/creditOf";
import { AlbumLink, ArtistLink } from "../items/Links";
import type { ExtraCell } from "./columns";

interface Props {
  item: Item;
  extras: ExtraCell[];
  /** Its length, or what stands in place of that. */
  time: ReactNode;
}

/** The columns after a song's title. Where its list has no room for them, only the time shows. */
export function SongCells({ item, extras, time }: Props): JSX.Element {
  return (
    <span className="song-cells quiet">
      <span data-column="artist">
        {item.artist && <ArtistLink id={item.trackArtistID ?? item.artistID} name={creditOf(item)} />}
      </span>
      <span data-column="album">
        <AlbumLink item={item} />
      </span>
      {extras.map(({ column, text, isEssential }) => (
        <span key={column} className="figures" data-column={column} data-optional={!isEssential}>
          {text}
        </span>
      ))}
      <span data-column="duration">{time}</span>
    </span>
  );
}
