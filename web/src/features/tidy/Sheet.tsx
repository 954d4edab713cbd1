import "./Sheet.css";
import { type ReactNode, useEffect, useRef } from "react";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useClose } from "../../ui/Overlay";
import { common } from "../../ui/strings";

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

export function Hint({ children }: { children: ReactNode }): JSX.Element {
  return <p className="sheet-hint">{children}</p>;
}
