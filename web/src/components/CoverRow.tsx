import "./CoverRow.css";
import type { ReactNode } from "react";
import { followArrows } from "../arrows";
import { Cover } from "./Cover";
import { Icon } from "./Icon";
import { Name } from "./Name";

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
      onKeyDown={(event) => followArrows(event, "ArrowUp", "ArrowDown") && onLeave?.()}
    >
      {children}
    </ul>
  );
}

interface Props {
  title: string;
  detail: string;
  artwork: string | undefined;
  /** What a made-up cover is made from, if not the title. */
  coverName?: string;
  isRound?: boolean;
  /** Whether it leads to another screen. */
  opens?: boolean;
  /** Whether it is in the player. */
  isCurrent?: boolean;
  onClick: () => void;
  children?: ReactNode;
}

/** One thing in a list, with its cover. */
export function CoverRow(props: Props): JSX.Element {
  const { title, detail, artwork, coverName, isRound, opens, isCurrent, onClick, children } = props;
  return (
    <li className="cover-row">
      <button type="button" aria-current={isCurrent} onClick={onClick}>
        <Cover artwork={artwork} name={coverName ?? title} size="small" isRound={isRound} />
        <span>
          <Name className="two-lines" text={title} /> <Name className="one-line quiet" text={detail} />
        </span>
        {opens && <Icon name="forward" />}
      </button>
      {children}
    </li>
  );
}
