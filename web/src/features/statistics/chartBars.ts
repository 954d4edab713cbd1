import type { ListeningCharts, TimelineUnit } from "../../generated/swift";
import { dateFormat } from "./formatting";

export interface Bar {
  /** In full, and unlike that of any other bar. */
  name: string;
  /** Stands below the axis. Only some bars have room for one. */
  tick?: string;
  plays: number;
}

type Formats = Record<TimelineUnit, Intl.DateTimeFormatOptions>;

const nameFormats: Formats = {
  day: { weekday: "short", month: "short", day: "numeric" },
  month: { year: "numeric", month: "long" },
  year: { year: "numeric" },
};

const tickFormats: Formats = {
  day: { month: "short", day: "numeric" },
  month: { year: "numeric", month: "short" },
  year: { year: "numeric" },
};

export function timelineBars({ unit, timeline }: ListeningCharts): Bar[] {
  const name = dateFormat(nameFormats[unit]);
  const { format, step } = ticksFor(unit, timeline.length);
  const tick = dateFormat(format);
  return timeline.map(({ firstDay, plays }, place) => ({
    name: name.format(new Date(firstDay)),
    tick: place % step === Math.floor((step - 1) / 2) ? tick.format(new Date(firstDay)) : undefined,
    plays,
  }));
}

function ticksFor(unit: TimelineUnit, count: number): { format: Intl.DateTimeFormatOptions; step: number } {
  if (unit === "day" && count <= 7) return { format: { weekday: "short" }, step: 1 };
  if (unit === "month" && count <= 12) return { format: { month: "short" }, step: count > 6 ? 2 : 1 };
  return { format: tickFormats[unit], step: Math.ceil(count / 4) };
}

export function hourBars({ hours }: ListeningCharts): Bar[] {
  const name = dateFormat({ hour: "numeric", minute: "2-digit" });
  const tick = dateFormat({ hour: "numeric" });
  return hours.map((plays, hour) => {
    const start = Date.UTC(2024, 0, 1, hour);
    const end = Date.UTC(2024, 0, 1, hour + 1);
    return {
      name: `${name.format(start)} – ${name.format(end)}`,
      tick: hour % 6 === 0 ? tick.format(start) : undefined,
      plays,
    };
  });
}

export function weekdayBars({ weekdays }: ListeningCharts): Bar[] {
  const name = dateFormat({ weekday: "long" });
  const tick = dateFormat({ weekday: "short" });
  return weekdays.map((plays, weekday) => {
    // That year began on a Monday.
    const day = Date.UTC(2024, 0, 1 + weekday);
    return { name: name.format(day), tick: tick.format(day), plays };
  });
}
