import { sharedText } from "../brief";
import type { Navigation } from "./navigation";

/**
 * Turns the address that the manifest's share target opens into that of Create, with the share in its box.
 *
 * Any web page can open the same address, and a page cannot tell that from a share. So it starts nothing itself.
 */
export function receiveShare(navigation: Navigation): void {
  const text = sharedText(Object.fromEntries(new URLSearchParams(location.search)));
  if (!text) return;
  history.replaceState(history.state, "", location.pathname);
  navigation.replace({ screen: { name: "create", text } });
}
