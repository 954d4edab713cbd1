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

/** Whether a query has neither an answer nor a failure yet. What stands below its place would be moved by it. */
export function isPending({ data, error }: QueryState<unknown>): boolean {
  return data === undefined && error === undefined;
}
