import "./Dialog.css";
import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { Name } from "./Name";

interface Props {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** A question over the page: a sheet at the foot of a phone, and a panel on a desktop. */
export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleID = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it before it is removed gives the focus back to what opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} className="dialog" aria-labelledby={titleID} onCancel={onClose}>
      <h2 id={titleID}>
        <Name text={title} />
      </h2>
      {children}
    </dialog>
  );
}

export function DialogButtons({ children }: { children: ReactNode }): JSX.Element {
  return <div className="dialog-buttons">{children}</div>;
}
