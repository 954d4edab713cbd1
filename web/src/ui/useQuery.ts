import type { Query, QueryState } from "../platform/server/query";
import { useObservable } from "./useObservable";

/** What is known now. It is fetched, and kept fresh, for as long as the component is shown. */
export function useQuery<Data>(query: Query<Data>): QueryState<Data> & { retry: () => void } {
  return { ...useObservable(query), retry: query.refresh };
}

const unasked = {};
const noQuery = { subscribe: () => () => {}, get: () => unasked };

/** The same, for what only some things have. */
export function useQueryIfAny<Data>(query: Query<Data> | undefined): QueryState<Data> {
  return useObservable<QueryState<Data>>(query ?? noQuery);
}
