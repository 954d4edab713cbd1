import type { SortTerm, Track } from "../../generated/swift";
import { locale } from "../../platform/browser/language";
import { day } from "../../ui/formatTime";

/** The columns that only some tables have. They stand between the album and the time. */
export type ExtraColumn = "year" | "playCount" | "dateAdded" | "lastPlayed";

export type Column = "title" | "artist" | "album" | ExtraColumn | "duration";

/** One row's text in an extra column. */
export interface ExtraCell {
  column: ExtraColumn;
  text: string | number | undefined;
  /** Whether a narrow table shows it too. */
  isEssential: boolean;
}

/** A list of the library shows when songs were added, unless it is sorted by when they were played. */
export function extraCells({ field }: SortTerm, track?: Track): ExtraCell[] {
  const date = field === "lastPlayed" ? track?.lastPlayedAt : track?.addedAt;
  const cells: Omit<ExtraCell, "isEssential">[] = [
    { column: "year", text: track?.year },
    { column: "playCount", text: track?.playCount?.toLocaleString(locale) },
    { column: field === "lastPlayed" ? "lastPlayed" : "dateAdded", text: date && day(date) },
  ];
  return cells.map((cell) => ({ ...cell, isEssential: cell.column === field }));
}
