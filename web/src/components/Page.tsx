import "./Page.css";
import type { ReactNode } from "react";
import { useObservable, useServices, useSession } from "../hooks";
import type { Screen } from "../routes";
import { t } from "../strings";
import { IconButton } from "./Button";
import { Icon } from "./Icon";

interface Props {
  title: string;
  /** Only for screen readers, where the screen explains itself. */
  hidesTitle?: boolean;
  /** Where Back leads, for a screen that lies below another. */
  parent?: Screen;
  /** Stands beside the title. */
  accessory?: ReactNode;
  children: ReactNode;
}

/** A tab's screen. */
export function Page({ title, hidesTitle, parent, accessory, children }: Props): JSX.Element {
  const { navigation } = useServices();
  const isOffline = useObservable(useSession().catalog.isOffline);
  return (
    <main className="page">
      <header className={hidesTitle ? "unseen" : "page-header"}>
        {parent && (
          <IconButton icon="back" label={t.back} onClick={() => navigation.back({ screen: parent })} />
        )}
        <h1>{title}</h1>
        {accessory}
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
