import "./Toolbar.css";
import type { ReactNode } from "react";

/** Says how much a list holds, beside what can be done with all of it. */
export function Toolbar({ summary, children }: { summary: string; children?: ReactNode }): JSX.Element {
  return (
    <div className="toolbar">
      <p className="quiet">{summary}</p>
      {children}
    </div>
  );
}
