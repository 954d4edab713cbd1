/** Facts about the browser that the screens need. */

/** Whether the browser allows a service worker here, which takes HTTPS or localhost. */
export const isSecure: boolean = window.isSecureContext;

const canHover = matchMedia("(hover: hover)");

export function hasMouse(): boolean {
  return canHover.matches;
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
