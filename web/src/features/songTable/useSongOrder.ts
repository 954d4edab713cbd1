import { useMemo } from "react";
import type { Item, QueryField, SortTerm } from "../../generated/swift";
import { collator } from "../../platform/browser/text";
import { useSession } from "../session/useSession";
import type { TableSorting } from "./SongTable";

/** The last two are for the history. */
interface SongRow {
  item: Item;
  playCount?: number;
  playedAt?: number;
}

const comparisons: Partial<Record<QueryField, (a: SongRow, b: SongRow) => number>> = {
  title: (a, b) => collator.compare(a.item.title, b.item.title),
  artist: (a, b) => collator.compare(a.item.artist ?? "", b.item.artist ?? ""),
  album: (a, b) => collator.compare(a.item.album ?? "", b.item.album ?? ""),
  duration: (a, b) => (a.item.duration ?? 0) - (b.item.duration ?? 0),
  playCount: (a, b) => (a.playCount ?? 0) - (b.playCount ?? 0),
  lastPlayed: (a, b) => (a.playedAt ?? 0) - (b.playedAt ?? 0),
};

/** Sorts a list that is all at hand and has an order of its own, such as a playlist, with the browser's collation. */
export function useSongOrder<Row extends SongRow>(
  rows: Row[],
  sort: SortTerm | undefined,
  setSort: (sort: SortTerm | undefined) => void,
): TableSorting & { sorted: Row[] } {
  const compare = sort && comparisons[sort.field];
  const sign = sort?.isDescending ? -1 : 1;
  const sorted = useMemo(
    () => (compare ? [...rows].sort((a, b) => sign * compare(a, b)) : rows),
    [rows, compare, sign],
  );

  const { queryEditing } = useSession();
  return { sorted, sort, onSort: (column) => setSort(queryEditing.cycleSort(sort, column)) };
}
