import type { MouseEvent } from "react";
import type { NavigationKind } from "../platform/navigation/navigation";
import { formatRoute, type Screen } from "../platform/navigation/routes";
import { useServices } from "./useServices";

/** The attributes of a link within the app. It goes through `Navigation`, so that the page's Back undoes it. */
export function useLink(
  screen: Screen,
  kind?: NavigationKind,
): { href: string; onClick: (event: MouseEvent) => void } {
  const { navigation } = useServices();
  return {
    href: formatRoute({ screen }),
    onClick: (event) => {
      // These open it in another tab or window.
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      navigation.go({ screen }, kind);
    },
  };
}
