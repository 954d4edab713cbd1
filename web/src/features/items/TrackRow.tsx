import "./TrackRow.css";
import type { Item } from "../../generated/swift";
import { isWideScreen } from "../../platform/browser/viewport";
import { facts } from "../../ui/facts";
import { clockTime } from "../../ui/formatTime";
import { useObservable } from "../../ui/useObservable";
import { ItemCover } from "../artwork/Cover";
import { useAvailability } from "../downloads/Availability";
import { MarkBadges } from "../marks/Marks";
import { useView } from "../session/useSession";
import { creditOf } from "./creditOf";
import { ItemBadge } from "./ItemBadge";
import { AlbumLink, ArtistLink } from "./Links";
import { type MenuContents, trackMenu } from "./menuContents";
import { Row, type RowProps } from "./Row";

interface Props
  extends Pick<
    RowProps,
    "onTap" | "edits" | "detail" | "note" | "accessory" | "className" | "selectable" | "shortTitle"
  > {
  item: Item;
  /** Shown in place of the cover. */
  number?: number | string;
  /** Where an item may be in a list twice, which one is in the player. */
  isCurrent?: boolean;
  menu?: MenuContents;
  /** What its list is sorted by, which stands first below the title. */
  fact?: string | number;
}

export function TrackRow({
  item,
  number,
  isCurrent,
  menu,
  fact,
  className = "",
  ...rest
}: Props): JSX.Element {
  const { item: playing, status } = useView("player");
  const availability = useAvailability((storedLookup) => storedLookup.item(item.id));
  const isMarked = isCurrent ?? item.id === playing?.id;
  const bars = isMarked && <Equaliser isMoving={status === "playing"} />;
  const leading =
    number === undefined ? (
      <span className="row-cover">
        <ItemCover item={item} size="small" />
        {bars}
      </span>
    ) : (
      <span className="track-number quiet figures" aria-hidden="true">
        {bars || number}
      </span>
    );
  const isAlone = number === undefined;
  const isWide = useObservable(isWideScreen);
  const hasLinks = isWide && isAlone && !("detail" in rest) && !rest.accessory && item.albumID !== undefined;
  return (
    <Row
      title={item.title}
      shortTitle={item.classical?.movement}
      subtitle={isAlone || number === "" ? item.classical?.work : undefined}
      detail={isAlone ? facts(fact, creditOf(item), item.album) : undefined}
      accessory={hasLinks && <TrackLinks item={item} fact={fact} />}
      className={hasLinks ? `${className} track-columns` : className}
      leading={leading}
      note={
        <>
          <MarkBadges id={item.id} />
          <ItemNote item={item} />
        </>
      }
      isCurrent={isMarked}
      availability={availability}
      menu={menu ?? trackMenu(item)}
      {...rest}
    />
  );
}

/** Columns of links, where there is room for them in place of the line below the title. */
function TrackLinks({ item, fact }: Pick<Props, "item" | "fact">): JSX.Element {
  return (
    <span className="track-links quiet">
      <span>
        <ArtistLink id={item.trackArtistID ?? item.artistID} name={creditOf(item)} />
      </span>
      <span>
        <AlbumLink item={item} />
      </span>
      {fact !== undefined && <span className="track-fact one-line figures">{fact}</span>}
    </span>
  );
}

/** Its length, or why not all of it can be heard. */
function ItemNote({ item }: { item: Item }): JSX.Element | null {
  if (item.capabilities.some((one) => one === "clip" || one === "withheld")) return <ItemBadge item={item} />;
  if (item.duration === undefined) return null;
  return <span className="track-time quiet figures">{clockTime(item.duration)}</span>;
}

export function Equaliser({ isMoving }: { isMoving: boolean }): JSX.Element {
  return (
    <span className="equaliser" data-moving={isMoving}>
      <i />
      <i />
      <i />
    </span>
  );
}
