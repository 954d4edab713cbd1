import "./Matches.css";
import type { ReactNode } from "react";
import type { Release } from "../../generated/swift";
import { Chevron } from "../../ui/Chevron";
import { facts } from "../../ui/facts";
import { clockTime } from "../../ui/formatTime";
import { moveFocusByArrows } from "../../ui/moveFocusByArrows";
import { Name } from "../../ui/Name";
import { common } from "../../ui/strings";
import { t } from "./strings";

/** Rips of one recording differ by this much. */
const closeSeconds = 3;

/** Things that one could choose, each with what tells it from the others. */
export function Matches({ label, children }: { label: string; children: ReactNode }): JSX.Element {
  return (
    <ul
      className="matches"
      aria-label={label}
      onKeyDown={(event) => moveFocusByArrows(event, "ArrowUp", "ArrowDown")}
    >
      {children}
    </ul>
  );
}

interface Props {
  title: string;
  details: [string | undefined, string?];
  leading?: ReactNode;
  note?: ReactNode;
  onChoose: () => void;
}

export function Match({ title, details: [first, second], leading, note, onChoose }: Props): JSX.Element {
  return (
    <li>
      <button type="button" onClick={onChoose}>
        {leading}
        <span className="match-text">
          <Name className="two-lines match-title" text={title} />{" "}
          {first && <Name className="one-line quiet" text={first} />}{" "}
          {second && <Name className="two-lines quiet" text={second} />}
        </span>{" "}
        {note}
        <Chevron />
      </button>
    </li>
  );
}

export function MatchBadge({ isGood, children }: { isGood?: boolean; children: ReactNode }): JSX.Element {
  return (
    <span className="match-badge figures" data-good={isGood}>
      {children}
    </span>
  );
}

/** How much longer a recording is than the track. */
export function LengthDifference({ milliseconds }: { milliseconds: number | undefined }): JSX.Element | null {
  if (milliseconds === undefined) return null;
  const seconds = Math.round(Math.abs(milliseconds) / 1000);
  const length = seconds < 60 ? common.seconds(seconds) : clockTime(seconds * 1000);
  return (
    <MatchBadge isGood={seconds <= closeSeconds}>
      {seconds === 0 ? t.identify.sameLength : `${milliseconds < 0 ? "−" : "+"}${length}`}
    </MatchBadge>
  );
}

export function editionFacts({ year, country, format }: Release): string {
  return facts(year, country, format);
}
