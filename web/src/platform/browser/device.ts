/** Facts about the browser that the screens need. */

export const preferredLanguages: readonly string[] = navigator.languages;

/** Whether the browser allows a service worker here, which takes HTTPS or localhost. */
export const isSecure: boolean = window.isSecureContext;

export function hasMouse(): boolean {
  return matchMedia("(hover: hover)").matches;
}

/** Plain HTTP cannot read the clipboard. */
export const canPaste: boolean = navigator.clipboard?.readText !== undefined;

/** Empty if it holds no text, or the listener has not allowed it to be read. */
export function clipboardText(): Promise<string> {
  return navigator.clipboard.readText().catch(() => "");
}

/** Says whether it worked. Plain HTTP has no clipboard API, but can still copy what is selected. */
export async function copy(element: HTMLElement): Promise<boolean> {
  getSelection()?.selectAllChildren(element);
  try {
    await navigator.clipboard.writeText(element.textContent ?? "");
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

/** The first of each list that the browser's own description has, since each also names those after it. */
const systems = {
  iPhone: "iPhone",
  iPad: "iPad",
  Android: "Android",
  Mac: "Mac",
  Windows: "Windows",
  Linux: "Linux",
};
const browsers = {
  Edg: "Edge",
  Firefox: "Firefox",
  FxiOS: "Firefox",
  Chrome: "Chrome",
  CriOS: "Chrome",
  Safari: "Safari",
};

/** Such as "iPhone · Safari", by which a listener can tell their devices apart. */
export function deviceName(): string {
  const found = [systems, browsers].map((names) =>
    Object.entries(names).find(([mark]) => navigator.userAgent.includes(mark)),
  );
  return found.flatMap((entry) => entry?.[1] ?? []).join(" · ") || "Web";
}
