import { useEffect } from "react";
import "./ActionBar.css";
import type { ReactNode } from "react";

/** Holds a long page's next step, and stays in sight above the tabs. */
export function ActionBar({ children }: { children: ReactNode }): JSX.Element {
  // A selector that looked for it would be checked again for each row that scrolls into a list.
  useEffect(() => {
    document.body.classList.add("has-action-bar");
    return () =>
      void document.body.classList.toggle("has-action-bar", document.querySelector(".action-bar") !== null);
  }, []);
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
