import "./Tabs.css";
import { useEffect, useState } from "react";
import { Icon } from "../../components/Icon";
import { useRoute } from "../../hooks";
import { formatRoute, type Screen } from "../../routes";
import { t } from "../../strings";

type Tab = Exclude<Screen, { name: "setup" }>;

/** A bar at the foot of a phone, and a sidebar on a desktop. */
export function Tabs(): JSX.Element {
  const { screen } = useRoute();
  // Listen leads back to the artist and album that were last shown.
  const [library, setLibrary] = useState<Tab>({ name: "library" });
  useEffect(() => {
    if (screen.name === "library") setLibrary(screen);
  }, [screen]);

  const tabs: Tab[] = [library, { name: "create" }, { name: "you" }];
  return (
    <nav className="tabs" aria-label={t.mainNavigation}>
      <span className="tabs-brand">
        <img src="icon.svg" alt="" />
        Earshot
      </span>
      {tabs.map((tab) => (
        <a
          key={tab.name}
          href={formatRoute({ screen: tab })}
          aria-current={tab.name === screen.name && "page"}
        >
          <Icon name={tab.name} />
          {t.tabs[tab.name]}
        </a>
      ))}
    </nav>
  );
}
