import "./Page.css";
import type { ReactNode } from "react";
import { useObservable, useSession } from "../hooks";
import { t } from "../strings";
import { Icon } from "./Icon";

interface Props {
  title: string;
  /** Stands beside the title. */
  accessory?: ReactNode;
  children: ReactNode;
}

/** A tab's screen. */
export function Page({ title, accessory, children }: Props): JSX.Element {
  const isOffline = useObservable(useSession().catalog.isOffline);
  return (
    <main className="page">
      <header className="page-header">
        <h1>{title}</h1>
        {!isOffline && accessory}
      </header>
      {isOffline && (
        <p className="page-offline quiet" role="status">
          <Icon name="offline" />
          {t.offline}
        </p>
      )}
      {children}
    </main>
  );
}
