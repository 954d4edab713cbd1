import type { RequestError } from "../../platform/server/requestError";
import { Problem } from "../../ui/Problem";
import { common } from "../../ui/strings";
import { t } from "./strings";
import type { Service } from "./strings/en";

export interface TidyProblemProps {
  error: RequestError | undefined;
  /** Who was asked, if not only this server. */
  service?: Service;
  onRetry?: () => void;
}

export function TidyProblem({ error, service, onRetry }: TidyProblemProps): JSX.Element | null {
  if (!error) return null;
  const text = t.failure(error, service) ?? common.error(error);
  return (
    <Problem text={error.serviceMessage ? `${text} (${error.serviceMessage})` : text} onRetry={onRetry} />
  );
}
