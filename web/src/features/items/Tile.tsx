import type { MouseEvent } from "react";
import "./Tile.css";
import type { ReactNode } from "react";
import { Name } from "../../ui/Name";
import { AvailabilityMark } from "../downloads/Availability";
import type { Availability } from "../downloads/adapters/storedLookup";
import { useDragSource } from "../dragging/useDragSource";
import { MarkBadges } from "../marks/Marks";
import { SelectionMark } from "../selection/SelectionMark";
import { selectAllByKey } from "../selection/selectAllByKey";
import type { Selectable } from "../selection/useSelection";
import { useMenu } from "./Menu";
import type { MenuContents } from "./menuContents";

export interface TileProps {
  title: string;
  detail: string | undefined;
  cover: ReactNode;
  /** For an artist. */
  isRound?: boolean;
  isChosen?: boolean;
  availability?: Availability;
  /** The id whose heart and stars it shows. */
  marked?: string;
  selectable?: Selectable;
  onTap: () => void;
  /** Where a click on the detail leads. A finger is too coarse for it, and has the menu. */
  onDetailClick?: () => void;
  menu: MenuContents;
}

/** A cover with its name below, in a grid or on a shelf. */
export function Tile(props: TileProps): JSX.Element {
  const { title, detail, cover, isChosen, availability, marked, selectable, onTap, onDetailClick, menu } =
    props;
  const isSelected = selectable?.isSelected;
  const { triggers } = useMenu(
    isSelected === undefined ? { ...menu, select: selectable?.start } : selectable?.menu,
  );
  const dragSource = useDragSource(selectable?.menu ?? menu);

  function click(event: MouseEvent): void {
    if (selectable?.takeClick(event)) return;
    if (onDetailClick && (event.target as Element).closest(".tile-link")) onDetailClick();
    else onTap();
  }
  return (
    <button
      type="button"
      className="tile"
      data-main
      data-round={props.isRound}
      aria-pressed={isSelected ?? isChosen}
      data-unavailable={availability === "unavailable" || undefined}
      onClick={click}
      onKeyDown={(event) => selectAllByKey(event, selectable)}
      {...triggers}
      {...dragSource}
    >
      <span className="tile-cover">
        {cover}
        <AvailabilityMark availability={availability} />
        {marked && <MarkBadges id={marked} />}
        {isSelected !== undefined && <SelectionMark isSelected={isSelected} />}
      </span>
      <Name className="two-lines tile-title" text={title} />{" "}
      <Name
        className={onDetailClick ? "one-line tile-detail tile-link" : "one-line tile-detail"}
        text={detail}
      />
    </button>
  );
}
