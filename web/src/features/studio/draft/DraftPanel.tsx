import "./DraftPanel.css";
import type { ReactNode } from "react";
import { Icon, type IconName } from "../../../ui/Icon";

interface Props {
  icon: IconName;
  title: string;
  isAlarming?: boolean;
  children: ReactNode;
}

/** A card that tells the listener one thing about a draft, with what can be done about it. */
export function DraftPanel({ icon, title, isAlarming, children }: Props): JSX.Element {
  return (
    <section className="panel" data-alarming={isAlarming} aria-label={title}>
      <h2>
        <Icon name={icon} />
        {title}
      </h2>
      {children}
    </section>
  );
}
