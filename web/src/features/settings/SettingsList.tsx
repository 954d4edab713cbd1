import "./SettingsList.css";
import type { ReactNode } from "react";
import type { Screen } from "../../platform/navigation/routes";
import { Chevron } from "../../ui/Chevron";
import { Icon, type IconName } from "../../ui/Icon";
import { useLink } from "../../ui/useLink";

export function SettingsGroup({ title, children }: { title?: string; children: ReactNode }): JSX.Element {
  return (
    <section className="settings-group">
      {title && <h2>{title}</h2>}
      <ul>{children}</ul>
    </section>
  );
}

interface LinkProps {
  icon: IconName;
  label: string;
  /** How it is set now. */
  value?: string;
  screen: Screen;
}

/** A line that leads to a page. */
export function SettingsLink({ icon, label, value, screen }: LinkProps): JSX.Element {
  return (
    <li>
      <a {...useLink(screen)}>
        <SettingsIcon name={icon} />
        <span className="settings-label">{label}</span>
        {value && <span className="settings-value"> {value}</span>}
        <Chevron />
      </a>
    </li>
  );
}

/** A line that is set where it stands. */
export function SettingsControl({ icon, children }: { icon: IconName; children: ReactNode }): JSX.Element {
  return (
    <li className="settings-control">
      <SettingsIcon name={icon} />
      <div>{children}</div>
    </li>
  );
}

function SettingsIcon({ name }: { name: IconName }): JSX.Element {
  return (
    <span className="settings-icon">
      <Icon name={name} />
    </span>
  );
}
