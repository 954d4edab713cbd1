/** Facts about the browser that the screens need. */

export const preferredLanguages: readonly string[] = navigator.languages;

/** Whether the browser allows a service worker here, which takes HTTPS or localhost. */
export const isSecure: boolean = window.isSecureContext;

export function scrollBehavior(): ScrollBehavior {
  return matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth";
}
