import type { MouseEvent } from "react";
import type { NavigationKind } from "../platform/navigation/navigation";
import { formatRoute, type Screen } from "../platform/navigation/routes";
import { useServices } from "./useServices";

interface LinkAttributes {
  href: string;
  onClick: (event: MouseEvent) => void;
}

/** The attributes of a link within the app, whose plain click calls `open`. */
export function linkTo(screen: Screen, open: () => void): LinkAttributes {
  return {
    href: formatRoute({ screen }),
    onClick: (event) => {
      // These open it in another tab or window.
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      open();
    },
  };
}

/** A link that goes through `Navigation`, so that the page's Back undoes it. */
export function useLink(screen: Screen, kind?: NavigationKind): LinkAttributes {
  const { navigation } = useServices();
  return linkTo(screen, () => navigation.go({ screen }, kind));
}
