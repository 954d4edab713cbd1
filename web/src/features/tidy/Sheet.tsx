import "./Sheet.css";
import { type ReactNode, useEffect, useRef } from "react";
import type { RequestError } from "../../platform/server/requestError";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Skeleton } from "../../ui/Loaded";
import { useClose } from "../../ui/Overlay";
import { Problem } from "../../ui/Problem";
import { common } from "../../ui/strings";
import type { AsyncResult } from "../../ui/useAsyncResult";
import { t } from "./strings";
import type { Service } from "./strings/en";

interface SheetProps {
  title: string;
  detail?: string;
  cover?: ReactNode;
  children: ReactNode;
}

/** A tall dialog for a task of several steps. Its size stays the same while answers arrive. */
export function Sheet(props: SheetProps): JSX.Element {
  return <Dialog className="sheet" onClose={useClose()} {...props} />;
}

interface StepProps {
  /** An earlier step is only hidden, so that Back finds it as it was left. */
  isHidden?: boolean;
  /** Stays above what scrolls. */
  top?: ReactNode;
  /** Stays in sight above the buttons. */
  status?: ReactNode;
  /** Without it, the first button cancels. */
  onBack?: () => void;
  next?: { label: string; isDisabled?: boolean; run: () => void };
  children: ReactNode;
}

export function Step({ isHidden, top, status, onBack, next, children }: StepProps): JSX.Element {
  const close = useClose();
  const step = useRef<HTMLDivElement>(null);
  // The button that led here is gone, and a field would bring up a phone's keyboard over the results.
  useEffect(() => {
    if (!isHidden) step.current?.focus({ preventScroll: true });
  }, [isHidden]);
  return (
    <div ref={step} className="sheet-step" hidden={isHidden} tabIndex={-1}>
      {top}
      <div className="sheet-contents">{children}</div>
      <footer>
        {status}
        <div className="dialog-buttons">
          <Button onClick={onBack ?? close}>{onBack ? common.back : common.cancel}</Button>
          {next && (
            <Button tone="primary" disabled={next.isDisabled} onClick={next.run}>
              {next.label}
            </Button>
          )}
        </div>
      </footer>
    </div>
  );
}

interface TidyProblemProps {
  error: RequestError | undefined;
  /** Who was asked, if not only this server. */
  service?: Service;
  onRetry?: () => void;
}

export function TidyProblem({ error, service, onRetry }: TidyProblemProps): JSX.Element | null {
  return error ? <Problem text={t.failure(error, service) ?? common.error(error)} onRetry={onRetry} /> : null;
}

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
export function Pending({ error, onRetry }: Omit<TidyProblemProps, "service">): JSX.Element {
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

export function Hint({ children }: { children: ReactNode }): JSX.Element {
  return <p className="sheet-hint">{children}</p>;
}
