import "./Loaded.css";
import type { Query } from "../platform/server/query";
import type { RequestError } from "../platform/server/requestError";
import { Button } from "./Button";
import { EmptyState } from "./EmptyState";
import { RequestProblem } from "./Problem";
import { common } from "./strings";
import { useQuery } from "./useQuery";

interface Props<Data> {
  query: Query<Data>;
  skeleton: JSX.Element;
  children: (data: Data) => JSX.Element;
}

/** Draws a query's data as soon as there is any; until then a skeleton, or why there is none. */
export function Loaded<Data>({ query, skeleton, children }: Props<Data>): JSX.Element {
  const { data, error, retry } = useQuery(query);
  return (
    <>
      {error && !data ? (
        <LoadFailure error={error} onRetry={retry} />
      ) : (
        <LoadProblem error={error} hasData onRetry={retry} />
      )}
      {data ? children(data) : !error && skeleton}
    </>
  );
}

/** Stands in for what could not be read at all. */
export function LoadFailure({ error, onRetry }: { error: RequestError; onRetry: () => void }): JSX.Element {
  if (error.code === "notFound")
    return <EmptyState icon="music" title={common.gone} text={common.goneHint} />;
  if (error.code !== "offline") return <LoadProblem error={error} onRetry={onRetry} />;
  return (
    <EmptyState icon="offline" title={common.notSaved} text={common.notSavedHint}>
      <Button onClick={onRetry}>{common.tryAgain}</Button>
    </EmptyState>
  );
}

interface LoadProblemProps {
  error: RequestError | undefined;
  /** Being offline with something to show is said once, at the top of the page. */
  hasData?: boolean;
  onRetry: () => void;
}

/** Why what follows is missing or out of date. */
export function LoadProblem({ error, hasData, onRetry }: LoadProblemProps): JSX.Element | null {
  if (!error || (hasData && error.code === "offline")) return null;
  return (
    <div className="loaded-problem">
      <RequestProblem error={error} onRetry={onRetry} />
    </div>
  );
}

/** Grey shapes that hold the place of `count` things. */
export function Skeleton({ className, count }: { className: string; count: number }): JSX.Element {
  const places = Array.from({ length: count }, (_, place) => place);
  return (
    <div className={`skeleton ${className}`} role="status" aria-label={common.loading}>
      {places.map((place) => (
        <span key={place} />
      ))}
    </div>
  );
}
