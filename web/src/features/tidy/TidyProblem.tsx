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

const serviceFailures: RequestError["code"][] = ["serviceDown", "serviceBusy", "serviceRefused"];

export function TidyProblem({ error, service, onRetry }: TidyProblemProps): JSX.Element | null {
  if (!error) return null;
  const text = serviceFailures.includes(error.code) ? t.failure(error, service) : undefined;
  if (!text) return <Problem text={common.error(error)} onRetry={onRetry} />;
  return (
    <Problem text={error.serviceMessage ? `${text} (${error.serviceMessage})` : text} onRetry={onRetry} />
  );
}
