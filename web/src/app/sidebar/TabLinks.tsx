import { t as navigationStrings } from "../../features/navigation/strings";
import { tabOf } from "../../platform/navigation/routes";
import { useRoute } from "../../ui/useServices";
import { SidebarLink } from "./SidebarLink";

/** Create and You, which are tabs on a phone. */
export function TabLinks(): JSX.Element {
  const { screen } = useRoute();
  return (
    <ul className="sidebar-tabs">
      {(["create", "you"] as const).map((name) => (
        <SidebarLink
          key={name}
          screen={{ name }}
          icon={name}
          label={navigationStrings.tabs[name]}
          isCurrent={tabOf(screen) === name}
        />
      ))}
    </ul>
  );
}
