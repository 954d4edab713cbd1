import "./CoverRow.css";
import type { ReactNode } from "react";
import { moveFocusByArrows } from "../../ui/moveFocusByArrows";
import { Cover } from "../artwork/Cover";
import { useAvailability } from "../downloads/Availability";
import type { Availability, StoredLookup } from "../downloads/adapters/storedLookup";
import { MarkBadges } from "../marks/Marks";
import type { MenuContents } from "./menuContents";
import { Row } from "./Row";

interface ListProps {
  label: string;
  isBusy?: boolean;
  /** The up arrow was pressed on the first row. */
  onLeave?: () => void;
  children: ReactNode;
}

export function CoverRows({ label, isBusy, onLeave, children }: ListProps): JSX.Element {
  return (
    <ul
      className="cover-rows"
      aria-label={label}
      aria-busy={isBusy}
      onKeyDown={(event) => moveFocusByArrows(event, "ArrowUp", "ArrowDown", ".row-main") && onLeave?.()}
    >
      {children}
    </ul>
  );
}

interface Props {
  title: string;
  shortTitle?: string;
  subtitle?: string;
  detail: string;
  /** The id whose heart and stars it shows. */
  marked?: string;
  artwork: string | undefined;
  /** What a made-up cover is made from, if not the title. */
  coverName?: string;
  isRound?: boolean;

  /** Whether it is in the player. */
  isCurrent?: boolean;
  availability?: (storedLookup: StoredLookup) => Availability;
  menu?: MenuContents;
  onClick: () => void;
  children?: ReactNode;
}

/** One thing in a list, with its cover. */
export function CoverRow(props: Props): JSX.Element {
  const { title, detail, artwork, coverName, isRound, isCurrent, menu, onClick, children } = props;
  const availability = useAvailability((storedLookup) => props.availability?.(storedLookup));
  return (
    <li className="cover-row">
      <Row
        title={title}
        detail={detail}
        shortTitle={props.shortTitle}
        subtitle={props.subtitle}
        leading={<Cover artwork={artwork} name={coverName ?? title} size="small" isRound={isRound} />}
        note={props.marked && <MarkBadges id={props.marked} />}
        isCurrent={isCurrent}
        availability={availability}
        menu={menu}
        onTap={onClick}
      />
      {children}
    </li>
  );
}
