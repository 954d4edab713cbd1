import type { ReactNode } from "react";
import { Skeleton } from "../../ui/Loaded";
import type { AsyncResult } from "../../ui/useAsyncResult";
import { Step } from "./Sheet";
import type { Service } from "./strings/en";
import { TidyProblem, type TidyProblemProps } from "./TidyProblem";

interface AsyncContentProps<Data> {
  answer: AsyncResult<Data>;
  service?: Service;
  skeleton?: JSX.Element;
  children: (data: Data) => ReactNode;
}

/** Draws an answer, a skeleton while it is awaited, or why there is none. */
export function AsyncContent<Data>({
  answer,
  service,
  skeleton,
  children,
}: AsyncContentProps<Data>): JSX.Element {
  if (answer.isBusy) return skeleton ?? <Skeleton className="sheet-skeleton" count={4} />;
  if (answer.error) return <TidyProblem error={answer.error} service={service} onRetry={answer.retry} />;
  return <>{answer.data && children(answer.data)}</>;
}

/** The first step, until what the task is about has been read. */
export function LoadingStep({ error, onRetry }: Omit<TidyProblemProps, "service">): JSX.Element {
  return (
    <Step>
      {error ? (
        <TidyProblem error={error} onRetry={onRetry} />
      ) : (
        <Skeleton className="sheet-skeleton" count={4} />
      )}
    </Step>
  );
}
