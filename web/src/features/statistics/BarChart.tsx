import "./BarChart.css";
import { type CSSProperties, type KeyboardEvent, type PointerEvent, useState } from "react";
import { Card } from "../../ui/Card";
import type { Bar } from "./chartBars";
import { t } from "./strings";

/** Plays as bars. It reads out the highest, or the one that a finger, the mouse or the arrow keys point at. */
export function BarChart({ title, bars }: { title: string; bars: Bar[] }): JSX.Element | null {
  const [pointed, setPointed] = useState<number>();
  const most = Math.max(...bars.map(({ plays }) => plays));
  const place = pointed ?? bars.findIndex(({ plays }) => plays === most);
  const chosen = bars[place] ?? bars[0];
  if (!chosen) return null;

  function point(wanted: number): void {
    setPointed(Math.min(Math.max(wanted, 0), bars.length - 1));
  }

  function followPointer({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    point(Math.floor(((clientX - left) / width) * bars.length));
  }

  function followKey(event: KeyboardEvent): void {
    const targets: Record<string, number> = {
      ArrowLeft: place - 1,
      ArrowDown: place - 1,
      ArrowRight: place + 1,
      ArrowUp: place + 1,
      Home: 0,
      End: bars.length - 1,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    point(target);
  }

  return (
    <Card title={title}>
      <p className="chart-readout">
        <b className="figures">{t.plays(chosen.plays)}</b>{" "}
        <span className="quiet">{pointed === undefined ? t.busiest(chosen.name) : chosen.name}</span>
      </p>
      <div
        className="chart"
        role="slider"
        tabIndex={0}
        aria-label={title}
        aria-valuemin={0}
        aria-valuemax={bars.length - 1}
        aria-valuenow={place}
        aria-valuetext={describe(chosen)}
        onPointerDown={followPointer}
        onPointerMove={followPointer}
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && setPointed(undefined)}
        onKeyDown={followKey}
        onBlur={() => setPointed(undefined)}
      >
        {bars.map((bar) => (
          <span
            key={bar.name}
            data-chosen={bar === chosen}
            data-empty={bar.plays === 0}
            data-tick={bar.tick}
            style={{ "--share": bar.plays / Math.max(most, 1) } as CSSProperties}
          />
        ))}
      </div>
      <ul className="visually-hidden" aria-label={title}>
        {bars.map((bar) => (
          <li key={bar.name}>{describe(bar)}</li>
        ))}
      </ul>
    </Card>
  );
}

function describe({ name, plays }: Bar): string {
  return `${name}: ${t.plays(plays)}`;
}
