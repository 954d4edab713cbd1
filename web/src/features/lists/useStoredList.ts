import { useCallback, useMemo, useSyncExternalStore } from "react";
import type { Item, ListChoice, QuerySubject, SortTerm, StoredList } from "../../generated/swift";
import type { AsyncResult } from "../../ui/useAsyncResult";
import { useAsyncResult } from "../../ui/useAsyncResult";
import { useSession, useView } from "../session/useSession";
import { rowID, storedSongs } from "./adapters/storedSongs";

export interface StoredRows extends Pick<StoredList, "genres" | "years"> {
  /** The stored songs of each row. */
  rows: Item[][];
  /** Whether there would be none even with no filter. */
  isEmpty: boolean;
}

/** What is on the device, as the listener has sorted and filtered it. */
export function useStoredList(
  subject: QuerySubject,
  choice: ListChoice,
  usualOrder: SortTerm,
  among?: (item: Item) => boolean,
): AsyncResult<StoredRows> {
  const session = useSession();
  const { playable, kept } = useView("stored");
  const markOf = useSyncExternalStore(session.marks.subscribe, session.marks.lookup);
  const { data: all, ...status } = useAsyncResult(
    useCallback(
      async () => (playable.length + kept.length > 0 ? session.storedTracks() : []),
      [session, playable, kept],
    ),
  );
  const data = useMemo(() => {
    const tracks = all?.filter(({ item }) => among?.(item) ?? true);
    if (!tracks) return undefined;
    const songs = storedSongs(subject, tracks, markOf);
    const list = session.queryEditing.listStored(subject, songs, choice, usualOrder);
    const rows = new Map(list.rows.map((id): [string, Item[]] => [id, []]));
    for (const { item } of tracks) rows.get(rowID(subject, item))?.push(item);
    return { ...list, rows: [...rows.values()], isEmpty: tracks.length === 0 };
  }, [all, among, session, subject, markOf, choice, usualOrder]);
  return { ...status, data };
}
