import "./Choices.css";
import type { ReactNode } from "react";
import { Icon, type IconName } from "./Icon";
import { moveFocusByArrows } from "./moveFocusByArrows";
import { Name } from "./Name";

/** The things that a sheet offers, one to a line. */
export function Choices({ children }: { children: ReactNode }): JSX.Element {
  return (
    <ul className="choices" onKeyDown={(event) => moveFocusByArrows(event, "ArrowUp", "ArrowDown")}>
      {children}
    </ul>
  );
}

interface Props {
  icon: IconName | JSX.Element;
  label: string;
  /** Stands at the end of the line. */
  note?: string;
  isDangerous?: boolean;
  /** Whether it is what holds now. */
  isCurrent?: boolean;
  /** Whether a line parts it from the one before. */
  startsGroup?: boolean;
  onChoose: () => void;
}

export function Choice({
  icon,
  label,
  note,
  isDangerous,
  isCurrent,
  startsGroup,
  onChoose,
}: Props): JSX.Element {
  return (
    <li data-starts-group={startsGroup}>
      <button type="button" data-dangerous={isDangerous} aria-current={isCurrent} onClick={onChoose}>
        {typeof icon === "string" ? <Icon name={icon} /> : icon}
        <Name className="one-line" text={label} />
        {note && <span className="choices-note quiet figures"> {note}</span>}
      </button>
    </li>
  );
}
