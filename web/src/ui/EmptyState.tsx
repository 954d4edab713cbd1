import "./EmptyState.css";
import type { ReactNode } from "react";
import { Icon, type IconName } from "./Icon";

interface Props {
  icon: IconName;
  title: string;
  text: string;
  children?: ReactNode;
}

/** Fills a screen that has nothing else to show, and says why. */
export function EmptyState({ icon, title, text, children }: Props): JSX.Element {
  return (
    <div className="notice">
      <span className="notice-mark">
        <Icon name={icon} />
      </span>
      <h2>{title}</h2>
      <p>{text}</p>
      {children}
    </div>
  );
}
