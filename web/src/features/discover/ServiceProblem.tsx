import type { RequestError } from "../../platform/server/requestError";
import { LoadFailure } from "../../ui/Loaded";
import { Problem } from "../../ui/Problem";
import { common } from "../../ui/strings";

interface Props {
  error: RequestError | undefined;
  onRetry?: () => void;
}

/** Why another server has not given what was asked of it. */
export function ServiceProblem({ error, onRetry }: Props): JSX.Element | null {
  if (!error) return null;
  return <Problem text={common.error(error)} onRetry={onRetry} />;
}

/** The same across a page. Being offline with something to show is said once, at its top. */
export function PageProblem({
  error,
  onRetry,
  hasData,
}: Required<Props> & { hasData: boolean }): JSX.Element | null {
  if (!error || (hasData && error.code === "offline")) return null;
  if (error.code === "offline") return <LoadFailure error={error} onRetry={onRetry} />;
  return (
    <div className="loaded-problem">
      <ServiceProblem error={error} onRetry={onRetry} />
    </div>
  );
}
