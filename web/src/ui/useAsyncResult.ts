import { useEffect, useState } from "react";
import { RequestError } from "../platform/server/requestError";

export interface AsyncResult<Data> {
  /** While it is busy, this is still the answer to the question before. */
  data?: Data;
  error?: RequestError;
  isBusy: boolean;
  retry: () => void;
}

type Ask<Data> = (signal: AbortSignal) => Promise<Data>;

/** Asks once for each `ask`, which must therefore be memoised. Unlike a query's, its answer is not kept. */
export function useAsyncResult<Data>(ask: Ask<Data> | undefined): AsyncResult<Data> {
  const [attempt, setAttempt] = useState(0);
  const [last, setLast] = useState<{ ask: Ask<Data>; attempt: number; data?: Data; error?: RequestError }>();
  useEffect(() => {
    const control = new AbortController();
    const { signal } = control;
    ask?.(signal).then(
      (data) => signal.aborted || setLast({ ask, attempt, data }),
      (cause: unknown) => signal.aborted || setLast({ ask, attempt, error: RequestError.from(cause) }),
    );
    return () => control.abort();
  }, [ask, attempt]);

  const isCurrent = last?.ask === ask && last?.attempt === attempt;
  return {
    data: ask && last?.data,
    error: isCurrent ? last?.error : undefined,
    isBusy: ask !== undefined && !isCurrent,
    retry: () => setAttempt(attempt + 1),
  };
}
