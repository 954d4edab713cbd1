import { useCallback, useRef, useState } from "react";
import { RequestError } from "../platform/server/requestError";

export interface Action {
  isBusy: boolean;
  /** Stays until the next attempt. */
  error: RequestError | undefined;
  run: (work: () => Promise<unknown>) => void;
  /** Runs the last work again. */
  retry: () => void;
  dismiss: () => void;
}

/** Follows a request that the listener started. */
export function useAction(): Action {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<RequestError>();
  const lastWork = useRef<() => Promise<unknown>>();
  const run = (work: () => Promise<unknown>): void => {
    lastWork.current = work;
    setBusy(true);
    setError(undefined);
    work()
      .catch((cause: unknown) => setError(RequestError.from(cause)))
      .finally(() => setBusy(false));
  };
  const dismiss = useCallback(() => setError(undefined), []);
  return { isBusy, error, run, dismiss, retry: () => lastWork.current && run(lastWork.current) };
}
