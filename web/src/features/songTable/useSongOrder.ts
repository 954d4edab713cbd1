import { useMemo } from "react";
import type { Item, QueryField, SortTerm } from "../../generated/swift";
import { collator } from "../../platform/browser/text";
import { useSession } from "../session/useSession";
import type { Column } from "./columns";
import type { TableSorting } from "./SongTable";

/** The last two are for the history. */
interface SongRow {
  item: Item;
  playCount?: number;
  playedAt?: number;
}

/** Stands for an order that no column has. */
const ownOrder: SortTerm = { field: "random", isDescending: false };

const comparisons: Partial<Record<QueryField, (a: SongRow, b: SongRow) => number>> = {
  title: (a, b) => collator.compare(a.item.title, b.item.title),
  artist: (a, b) => collator.compare(a.item.artist ?? "", b.item.artist ?? ""),
  album: (a, b) => collator.compare(a.item.album ?? "", b.item.album ?? ""),
  duration: (a, b) => (a.item.duration ?? 0) - (b.item.duration ?? 0),
  playCount: (a, b) => (a.playCount ?? 0) - (b.playCount ?? 0),
  lastPlayed: (a, b) => (a.playedAt ?? 0) - (b.playedAt ?? 0),
};

/**
 * Sorts a list that is all at hand and has an order of its own, such as a playlist. A column sorts it, then reverses
 * it, and then gives it that order back.
 */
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
  function onSort(column: Column): void {
    const after = (present: SortTerm | undefined): SortTerm | undefined =>
      queryEditing.sort({ sort: present, flags: [] }, column, ownOrder, 0).sort;
    const isReversed = sort?.field === column && sort.isDescending !== after(undefined)?.isDescending;
    setSort(isReversed ? undefined : after(sort));
  }
  return { sorted, sort, onSort };
}
