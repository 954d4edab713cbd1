import "./Disclosure.css";
import type { ReactNode } from "react";
import { Icon } from "./Icon";
import { Name } from "./Name";

interface Props {
  title: string;
  /** What is chosen within. */
  detail?: string;
  children: ReactNode;
}

/** What most listeners can leave as it is, folded away under one line. */
export function Disclosure({ title, detail, children }: Props): JSX.Element {
  return (
    <details className="disclosure">
      <summary>
        <span className="disclosure-title">{title}</span> <Name className="one-line quiet" text={detail} />
        <Icon name="close" />
      </summary>
      <div className="disclosure-body">{children}</div>
    </details>
  );
}
