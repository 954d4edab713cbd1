import "./ActionBar.css";
import type { ReactNode } from "react";

/** Holds a long page's next step, and stays in sight above the tabs. */
export function ActionBar({ children }: { children: ReactNode }): JSX.Element {
  return <div className="action-bar">{children}</div>;
}

/** How things stand, beside what can be done about it. */
export function ActionRow({ status, children }: { status?: ReactNode; children: ReactNode }): JSX.Element {
  return (
    <div className="action-row">
      {status && <div role="status">{status}</div>}
      {children}
    </div>
  );
}
