import "./TrackRow.css";
import type { Item } from "../../generated/swift";
import { facts } from "../../ui/facts";
import { clockTime } from "../../ui/formatTime";
import { useLayout } from "../../ui/useLayout";
import { ItemCover } from "../artwork/Cover";
import { useAvailability } from "../downloads/Availability";
import { MarkBadges } from "../marks/Marks";
import { useView } from "../session/useSession";
import type { ExtraCell } from "../songTable/columns";
import { SongCells } from "../songTable/SongCells";
import { creditOf } from "./creditOf";
import { ItemBadge } from "./ItemBadge";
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
  /** What it has in a table, beyond its artist, album and time. */
  extras?: ExtraCell[];
}

export function TrackRow({
  item,
  number,
  isCurrent,
  menu,
  fact,
  extras = [],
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
  const isInTable = useLayout() !== "phone" && isAlone && !("detail" in rest) && !rest.accessory;
  const time = <ItemNote item={item} />;
  return (
    <Row
      title={item.title}
      shortTitle={item.classical?.movement}
      subtitle={isAlone || number === "" ? item.classical?.work : undefined}
      detail={isAlone ? facts(fact, creditOf(item), item.album) : undefined}
      accessory={isInTable && <SongCells {...{ item, extras, time }} />}
      className={isInTable ? `${className} song-row` : className}
      leading={leading}
      note={
        <>
          <MarkBadges id={item.id} />
          {!isInTable && time}
        </>
      }
      isCurrent={isMarked}
      availability={availability}
      menu={menu ?? trackMenu(item)}
      {...rest}
    />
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
