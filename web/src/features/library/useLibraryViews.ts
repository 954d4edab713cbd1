import { type LibraryView, libraryViews, type Screen } from "../../platform/navigation/routes";
import { useSession, useView } from "../session/useSession";

/** The Library's views that this browser can show, and the screen of each. Browse is as it was left. */
export function useLibraryViews(): { views: LibraryView[]; screenOf: (view: LibraryView) => Screen } {
  const { scrollRestoration } = useSession();
  const canDownload = useView("cache").isOpen;
  return {
    views: libraryViews.filter((name) => name !== "downloaded" || canDownload),
    screenOf: (name) => (name === "library" ? scrollRestoration.browser : { name }),
  };
}
