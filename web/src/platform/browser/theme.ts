/** The theme is in localStorage, because the start script applies it before the page is first painted. */

export type Theme = "system" | "light" | "dark";

const key = "earshot/theme";
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** The choice made on this device. */
export function chosenTheme(): Theme {
  try {
    const stored = localStorage.getItem(key);
    return stored === "light" || stored === "dark" ? stored : "system";
  } catch {
    // A browser that blocks storage has no choice stored.
    return "system";
  }
}

/** Throws if the browser blocks storage. */
export function chooseTheme(theme: Theme): void {
  localStorage.setItem(key, theme);
  applyTheme();
}

/** Keeps `data-theme` on the root element, which the style sheets follow, at "light" or "dark". */
export function followTheme(): void {
  systemIsDark.addEventListener("change", applyTheme);
  // Another tab has made a choice.
  addEventListener("storage", applyTheme);
  applyTheme();
}

function applyTheme(): void {
  const chosen = chosenTheme();
  const system = systemIsDark.matches ? "dark" : "light";
  const shown = chosen === "system" ? system : chosen;
  document.documentElement.dataset.theme = shown;
  // A title or a chip that faded to its new colour would be unreadable meanwhile.
  for (const animation of document.getAnimations()) {
    if (animation instanceof CSSTransition) animation.finish();
  }

  // The browser colours its own bars by the one of these that applies.
  for (const colour of document.querySelectorAll<HTMLMetaElement>("meta[name=theme-color]")) {
    colour.media = colour.dataset.theme === shown ? "all" : "not all";
  }
}
