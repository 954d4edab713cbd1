import "./Tile.css";
import type { ReactNode } from "react";
import { Name } from "../../ui/Name";
import { AvailabilityMark } from "../downloads/Availability";
import type { Availability } from "../downloads/adapters/storedLookup";
import { useMenu } from "./Menu";
import type { MenuContents } from "./menuContents";

export interface TileProps {
  title: string;
  detail: string | undefined;
  cover: ReactNode;
  isChosen?: boolean;
  availability?: Availability;
  onTap: () => void;
  menu: MenuContents;
}

/** A cover with its name below, in a grid or on a shelf. */
export function Tile({ title, detail, cover, isChosen, availability, onTap, menu }: TileProps): JSX.Element {
  const { triggers } = useMenu(menu);
  return (
    <button
      type="button"
      className="tile"
      aria-pressed={isChosen}
      data-unavailable={availability === "unavailable" || undefined}
      onClick={onTap}
      {...triggers}
    >
      <span className="tile-cover">
        {cover}
        <AvailabilityMark availability={availability} />
      </span>
      <Name className="two-lines tile-title" text={title} />{" "}
      <Name className="one-line tile-detail" text={detail} />
    </button>
  );
}
