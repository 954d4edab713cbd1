import "./Chips.css";
import { type ButtonHTMLAttributes, type ReactNode, useLayoutEffect, useRef } from "react";
import { moveFocusByArrows } from "./moveFocusByArrows";

interface RowProps {
  label: string;
  /** Whenever this changes, the chosen chip, or else the first, is scrolled into view. */
  revealing?: string;
  className?: string;
  children: ReactNode;
}

/** A row of small choices, which scrolls sideways on a phone. */
export function ChipRow({ label, revealing, className = "", children }: RowProps): JSX.Element {
  const row = useRef<HTMLFieldSetElement>(null);
  const revealed = useRef<string>();
  useLayoutEffect(() => {
    // The row is one stop for the Tab key, and the arrows move within it.
    const chips = [...(row.current?.querySelectorAll("button") ?? [])];
    const stop = chips.find((chip) => chip.matches("[aria-pressed=true]")) ?? chips[0];
    for (const chip of chips) chip.tabIndex = chip === stop ? 0 : -1;

    if (!row.current || revealed.current === revealing) return;
    revealed.current = revealing;
    row.current.scrollLeft = stop ? stop.offsetLeft - (row.current.clientWidth - stop.offsetWidth) / 2 : 0;
  });
  return (
    <fieldset
      ref={row}
      className={`chips ${className}`}
      aria-label={label}
      onKeyDown={(event) => moveFocusByArrows(event, "ArrowLeft", "ArrowRight")}
    >
      {children}
    </fieldset>
  );
}

export function Chip({ children, ...rest }: ButtonHTMLAttributes<HTMLButtonElement>): JSX.Element {
  return (
    <button type="button" className="chip" {...rest}>
      <span>{children}</span>
    </button>
  );
}
