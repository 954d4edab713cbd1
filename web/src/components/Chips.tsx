import "./Chips.css";
import { type ButtonHTMLAttributes, type ReactNode, useLayoutEffect, useRef } from "react";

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
    if (!row.current || revealed.current === revealing) return;
    revealed.current = revealing;
    const chip = row.current.querySelector<HTMLElement>("[aria-pressed=true]");
    row.current.scrollLeft = chip ? chip.offsetLeft - (row.current.clientWidth - chip.offsetWidth) / 2 : 0;
  });
  return (
    <fieldset ref={row} className={`chips ${className}`} aria-label={label}>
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
