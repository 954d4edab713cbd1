/** Only the web is linked to: an address such as `javascript:` could act in the listener's name. */
export function webAddress(text = ""): URL | undefined {
  try {
    const url = new URL(text);
    return ["http:", "https:"].includes(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}
