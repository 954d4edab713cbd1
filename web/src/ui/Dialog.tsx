import "./Dialog.css";
import { type CSSProperties, type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { Name } from "./Name";
import { useServices } from "./useServices";

interface Props {
  title: string;
  detail?: string;
  /** Stands before the title. */
  cover?: ReactNode;
  /** Where on a desktop's screen it opens, if not in the middle. */
  near?: { x: number; y: number };
  className?: string;
  onClose: () => void;
  children: ReactNode;
}

/** A question over the page: a sheet at the foot of a phone, and a panel on a desktop. */
export function Dialog({
  title,
  detail,
  cover,
  near,
  className = "",
  onClose,
  children,
}: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleID = useId();
  // The finger that opened it by a press must not close it by lifting.
  const isPressedOutside = useRef(false);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.style.setProperty("--height", `${element.offsetHeight}px`);
    // Closing it before it is removed gives the focus back to what opened it.
    return () => element?.close();
  }, []);
  const { dialogs } = useServices().navigation;
  const latestOnClose = useRef(onClose);
  latestOnClose.current = onClose;
  useLayoutEffect(() => dialogs.watch(() => latestOnClose.current()), [dialogs]);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it too, through onCancel.
    <dialog
      ref={dialog}
      className={`dialog ${className}`}
      aria-labelledby={titleID}
      data-near={Boolean(near)}
      style={near && ({ "--left": `${near.x}px`, "--top": `${near.y}px` } as CSSProperties)}
      onCancel={onClose}
      onContextMenu={(event) => {
        // A right click beside a menu closes it, as it does the system's.
        if (!near || !isPressedOutside.current) return;
        event.preventDefault();
        onClose();
      }}
      onPointerDown={({ target }) => (isPressedOutside.current = target === dialog.current)}
      onClick={({ target }) => isPressedOutside.current && target === dialog.current && onClose()}
    >
      <div className="dialog-body">
        <header>
          {cover}
          <div>
            <h2 id={titleID}>
              <Name text={title} />
            </h2>
            {detail && <Name className="one-line quiet" text={detail} />}
          </div>
        </header>
        {children}
      </div>
    </dialog>
  );
}

export function DialogButtons({ children }: { children: ReactNode }): JSX.Element {
  return <div className="dialog-buttons">{children}</div>;
}
