import "./JumpIndex.css";
import type { CSSProperties, KeyboardEvent, PointerEvent } from "react";
import { useState } from "react";
import type { ListSection } from "../../generated/swift";
import { t } from "./strings";

/** More labels than this do not fit on a phone, so only every few years are shown. */
const labelLimit = 28;

interface Props {
  sections: ListSection[];
  onJump: (index: number) => void;
}

/** The letters or years beside a list. A tap or a drag jumps there, as do the arrow keys and typing a letter. */
export function JumpIndex({ sections, onJump }: Props): JSX.Element {
  const [place, setPlace] = useState(0);
  const [isHeld, setHeld] = useState(false);
  const step = Math.ceil(sections.length / labelLimit);

  function go(wanted: number): void {
    const section = sections[Math.min(Math.max(wanted, 0), sections.length - 1)];
    if (!section) return;
    setPlace(sections.indexOf(section));
    onJump(section.offset);
  }

  function point({ currentTarget, clientY }: PointerEvent): void {
    const { top, height } = currentTarget.getBoundingClientRect();
    const share = (clientY - top) / height;
    go(Math.floor(share * Math.ceil(sections.length / step) * step));
  }

  function press(event: KeyboardEvent): void {
    const typed = sections.findIndex(({ label }) => label === event.key.toUpperCase());
    const moved = { ArrowUp: place - 1, ArrowDown: place + 1, Home: 0, End: sections.length }[event.key];
    if (event.ctrlKey || event.metaKey || (moved === undefined && typed < 0)) return;
    event.preventDefault();
    event.stopPropagation();
    go(moved ?? typed);
  }

  const labels = sections.filter((_, index) => index % step === 0);
  return (
    <div className="jump-index">
      <div
        role="slider"
        tabIndex={0}
        aria-label={t.jumpTo}
        aria-orientation="vertical"
        aria-valuemin={0}
        aria-valuemax={sections.length - 1}
        aria-valuenow={place}
        aria-valuetext={sections[place]?.label}
        style={{ "--labels": labels.length, "--place": (place + 0.5) / sections.length } as CSSProperties}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          setHeld(true);
          point(event);
        }}
        onPointerMove={(event) => isHeld && point(event)}
        onLostPointerCapture={() => setHeld(false)}
        onTouchStart={(event) => event.stopPropagation()}
        onKeyDown={press}
      >
        {labels.map(({ label, offset }) => (
          <span key={offset}>{label}</span>
        ))}
        {isHeld && <output>{sections[place]?.label}</output>}
      </div>
    </div>
  );
}
