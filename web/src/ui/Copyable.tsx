import "./Copyable.css";
import { type ReactNode, useRef } from "react";
import { copy } from "../platform/browser/clipboard";
import { IconButton } from "./Button";
import { common } from "./strings";
import { useServices } from "./useServices";

/** Values that are to be given to another app. */
export function Copyables({ children }: { children: ReactNode }): JSX.Element {
  return (
    <dl className="copyables" aria-live="polite">
      {children}
    </dl>
  );
}

export function Copyable({ name, value, note }: { name: string; value: string; note?: string }): JSX.Element {
  const { toasts } = useServices();
  const text = useRef<HTMLElement>(null);

  async function copyValue(): Promise<void> {
    if (text.current && (await copy(text.current))) toasts.show(common.copied);
  }

  return (
    <div data-new={Boolean(note)}>
      <dt className="quiet">{name}</dt>
      <dd>
        <code ref={text}>{value}</code>
        <IconButton icon="copy" label={common.copy(name)} onClick={copyValue} />
      </dd>
      {note && <dd className="quiet">{note}</dd>}
    </div>
  );
}
