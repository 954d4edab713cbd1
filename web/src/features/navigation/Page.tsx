import "./Page.css";
import type { ReactNode } from "react";
import type { Screen } from "../../platform/navigation/routes";
import { IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import { common } from "../../ui/strings";
import { useObservable } from "../../ui/useObservable";
import { useServices } from "../../ui/useServices";
import { type CoverSource, useTint } from "../artwork/useTint";
import { useSession } from "../session/useSession";
import { t } from "./strings";

interface Props {
  title: string;
  /** `hidden` where the screen explains itself, and `late` where it starts with a heading that scrolls away. */
  titleStyle?: "plain" | "large" | "hidden" | "late";
  /** The cover whose colour the page takes. */
  cover?: CoverSource;
  /** Where Back leads, for a screen that lies below another. */
  parent?: Screen;
  /** What else is in the bar at the top. */
  bar?: ReactNode;
  onTouchStart?: () => void;
  children: ReactNode;
}

/** A tab's screen. */
export function Page({
  title,
  titleStyle = "plain",
  cover,
  parent,
  bar,
  onTouchStart,
  children,
}: Props): JSX.Element {
  const { navigation } = useServices();
  const isOffline = useObservable(useSession().server.isOffline);
  const tint = useTint(cover);
  return (
    <main className="page" {...tint} onTouchStart={onTouchStart}>
      <header className={parent || bar ? "page-bar" : "page-header"} data-title={titleStyle}>
        {parent && (
          <IconButton icon="back" label={common.back} onClick={() => navigation.back({ screen: parent })} />
        )}
        <h1 className={titleStyle === "hidden" ? "visually-hidden" : "one-line"}>
          <Name text={title} />
        </h1>
        {bar}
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
