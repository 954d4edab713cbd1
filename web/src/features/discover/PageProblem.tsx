import type { RequestError } from "../../platform/server/requestError";
import { LoadFailure } from "../../ui/Loaded";
import { RequestProblem } from "../../ui/Problem";

interface Props {
  error: RequestError | undefined;
  onRetry: () => void;
  hasData: boolean;
}

/** Why another server has not given what a page asked of it.
 * Being offline with something to show is said once, at its top. */
export function PageProblem({ error, onRetry, hasData }: Props): JSX.Element | null {
  if (!error || (hasData && error.code === "offline")) return null;
  if (error.code === "offline") return <LoadFailure error={error} onRetry={onRetry} />;
  return (
    <div className="loaded-problem">
      <RequestProblem error={error} onRetry={onRetry} />
    </div>
  );
}
