import "./Loaded.css";
import type { Query } from "../adapters/query";
import { useQuery } from "../hooks";
import { t } from "../strings";
import { RequestProblem } from "./Problem";

interface Props<Data> {
  query: Query<Data>;
  skeleton: JSX.Element;
  children: (data: Data) => JSX.Element;
}

/** Draws a query's data as soon as there is any; until then a skeleton, or why there is none. */
export function Loaded<Data>({ query, skeleton, children }: Props<Data>): JSX.Element {
  const { data, error, retry } = useQuery(query);
  // Being offline with something to show is said once, at the top of the page.
  const problem = data && error?.code === "offline" ? undefined : error;
  return (
    <>
      {problem && (
        <div className="loaded-problem">
          <RequestProblem error={problem} onRetry={retry} />
        </div>
      )}
      {data ? children(data) : !error && skeleton}
    </>
  );
}

/** Grey shapes that hold the place of `count` things. */
export function Skeleton({ className, count }: { className: string; count: number }): JSX.Element {
  const places = Array.from({ length: count }, (_, place) => place);
  return (
    <div className={`skeleton ${className}`} role="status" aria-label={t.loading}>
      {places.map((place) => (
        <span key={place} />
      ))}
    </div>
  );
}
