import "./Tabs.css";
import { useEffect, useState } from "react";
import { Icon } from "../../components/Icon";
import { useRoute } from "../../hooks";
import { formatRoute, type Screen, tabOf } from "../../routes";
import { t } from "../../strings";

/** A bar at the foot of a phone, and a sidebar on a desktop. */
export function Tabs(): JSX.Element {
  const { screen } = useRoute();
  // Listen leads back to the artist and album that were last shown.
  const [library, setLibrary] = useState<Screen>({ name: "library" });
  useEffect(() => {
    if (screen.name === "library") setLibrary(screen);
  }, [screen]);

  const tabs: Screen[] = [library, { name: "create" }, { name: "you" }];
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
          aria-current={tab.name === tabOf(screen) && "page"}
        >
          <Icon name={tabOf(tab)} />
          {t.tabs[tabOf(tab)]}
        </a>
      ))}
    </nav>
  );
}
