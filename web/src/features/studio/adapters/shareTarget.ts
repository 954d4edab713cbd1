import type { Navigation } from "../../../platform/navigation/navigation";

/** Apps give a page's address in either field, often with its title or a few words beside it. */
const captionedAddress = /^[\s\S]{0,500}?(https?:\/\/\S+)[\s\S]{0,100}$/;

/**
 * Turns the address that the manifest's share target opens into that of Create, with the share in its box.
 *
 * Any web page can open the same address, and a page cannot tell that from a share. So it starts nothing itself.
 */
export function receiveShare(navigation: Navigation): void {
  const shared = Object.fromEntries(new URLSearchParams(location.search));
  const text = shared.url || shared.text?.match(captionedAddress)?.[1] || shared.text || shared.title;
  if (!text) return;
  history.replaceState(history.state, "", location.pathname);
  navigation.replace({ screen: { name: "create", text } });
}
