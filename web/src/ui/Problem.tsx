import "./Problem.css";
import type { RequestError } from "../platform/server/requestError";
import { Button } from "./Button";
import { common } from "./strings";

/** A failure, in red and in place. */
export function Problem({ text, onRetry }: { text: string; onRetry?: () => void }): JSX.Element {
  return (
    <div className="problem">
      <p role="alert">{text}</p>
      {onRetry && <Button onClick={onRetry}>{common.tryAgain}</Button>}
    </div>
  );
}

interface RequestProblemProps {
  error: RequestError | undefined;
  onRetry?: () => void;
}

export function RequestProblem({ error, onRetry }: RequestProblemProps): JSX.Element | null {
  return error ? <Problem text={common.error(error)} onRetry={onRetry} /> : null;
}
