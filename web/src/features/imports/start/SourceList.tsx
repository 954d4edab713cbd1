import "./SourceList.css";
import type { ReactNode } from "react";
import { CardList } from "../../../ui/CardList";

/** Sources to import from, each with the button that starts it. */
export function SourceList({ children }: { children: ReactNode }): JSX.Element {
  return (
    <div className="import-sources">
      <CardList>{children}</CardList>
    </div>
  );
}
