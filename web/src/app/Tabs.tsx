import "./Tabs.css";
import { t as navigationStrings } from "../features/navigation/strings";
import { useSession } from "../features/session/useSession";
import { formatRoute, type Screen, sectionOf, tabOf } from "../platform/navigation/routes";
import { Icon } from "../ui/Icon";
import { useRoute } from "../ui/useServices";
import { t } from "./strings";

/** The bar at the foot of a phone. */
export function Tabs(): JSX.Element {
  const { screen } = useRoute();
  const { listen, library } = useSession().scrollRestoration;
  // Listen leads back to where it was left, and from a page below a section up to the library.
  const isBelowSection = tabOf(screen) === "listen" && !sectionOf(screen);
  const tabs: Screen[] = [isBelowSection ? library : listen, { name: "create" }, { name: "you" }];
  return (
    <nav className="tabs" aria-label={t.mainNavigation}>
      {tabs.map((tab) => (
        <a
          key={tabOf(tab)}
          href={formatRoute({ screen: tab })}
          aria-current={tabOf(tab) === tabOf(screen) && "page"}
        >
          <Icon name={tabOf(tab)} />
          {navigationStrings.tabs[tabOf(tab)]}
        </a>
      ))}
    </nav>
  );
}
