import { useCallback, useEffect, useMemo, useRef, useState, useSyncExternalStore } from "react";
import type { ListOutline } from "../generated/swift";
import { after } from "../platform/browser/timer";
import type { PagedList } from "../platform/server/pagedList";
import { pageLength } from "../platform/server/pagedList";
import type { QueryState } from "../platform/server/query";
import type { RequestError } from "../platform/server/requestError";
import { useQuery } from "./useQuery";

/** Dragging the scroll bar passes hundreds of pages, which are not worth asking for. */
const jumpDelay = 80;

export interface PagedRows<Row> {
  /** Until the outline arrives, only as many as are known. `undefined` while there is nothing to show. */
  count: number | undefined;
  outline: ListOutline | undefined;
  /** `undefined` for one that is on its way. */
  at: (index: number) => Row | undefined;
  onRange: (first: number, count: number) => void;
  error: RequestError | undefined;
  retry: () => void;
}

/** Watches the pages of a list that are near the screen, and its first. */
export function usePagedList<Row>(list: PagedList<Row>): PagedRows<Row> {
  const [wanted, setWanted] = useState({ first: 0, last: 0 });
  const [near, setNear] = useState(wanted);
  useEffect(() => {
    const isJump = Math.abs(wanted.first - near.first) > 1;
    return after(isJump ? jumpDelay : 0, () => setNear(wanted));
  }, [wanted, near]);
  const onRange = useCallback((index: number, count: number) => {
    const first = Math.floor(index / pageLength);
    const last = Math.floor((index + Math.max(count - 1, 0)) / pageLength);
    setWanted((old) => (old.first === first && old.last === last ? old : { first, last }));
  }, []);

  const latest = useRef(list);
  latest.current = list;
  const { key } = list;
  const watched = useMemo(() => {
    const numbers = Array.from({ length: near.last - near.first + 1 }, (_, place) => near.first + place);
    return { key, ...watchPages(latest.current, [...new Set([0, ...numbers])]) };
  }, [key, near]);
  const pages = useSyncExternalStore(watched.subscribe, watched.get);
  const { data: outline, error, retry } = useQuery(list.outline);
  const at = useCallback(
    (index: number) => pages.get(Math.floor(index / pageLength))?.data?.[index % pageLength],
    [pages],
  );

  const start = pages.get(0)?.data;
  return {
    count: start && (start.length < pageLength ? start.length : Math.max(outline?.total ?? 0, start.length)),
    outline,
    at,
    onRange,
    error: [...pages.values()].find((page) => page.error)?.error ?? error,
    retry: () => {
      retry();
      for (const number of pages.keys()) list.page(number).refresh();
    },
  };
}

type Pages<Row> = Map<number, QueryState<Row[]>>;

function watchPages<Row>(
  list: PagedList<Row>,
  numbers: number[],
): { subscribe: (watcher: () => void) => () => void; get: () => Pages<Row> } {
  const queries = numbers.map((number) => [number, list.page(number)] as const);
  let pages: Pages<Row> = new Map();
  return {
    subscribe: (watcher) => {
      const stops = queries.map(([, query]) => query.subscribe(watcher));
      return () => {
        for (const stop of stops) stop();
      };
    },
    get: () => {
      const hasChanged = queries.some(([number, query]) => pages.get(number) !== query.get());
      if (hasChanged) pages = new Map(queries.map(([number, query]) => [number, query.get()]));
      return pages;
    },
  };
}
