import type { Statistics } from "../../generated/swift";
import { locale } from "../../platform/browser/language";

export function figure(number: number): string {
  return number.toLocaleString(locale);
}

export function minutesOf({ totals }: Statistics): number {
  return Math.round(totals.listeningTime / 60_000);
}

/** The server's days are already the listener's own, so they are formatted with no further shift. */
export function dateFormat(options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC", calendar: "gregory" });
}

export function daysOf({ firstDay, lastDay }: Statistics): string {
  const format = dateFormat({ year: "numeric", month: "short", day: "numeric" });
  const days = new Set([firstDay, lastDay].map((day) => format.format(new Date(day))));
  return [...days].join(" – ");
}
