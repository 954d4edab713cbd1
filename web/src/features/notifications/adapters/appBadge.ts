import type { CoreDriver } from "../../../platform/core/coreDriver";

/** Keeps the number on the app's icon at that of the unheard episodes. */
export function showAppBadge({ views }: CoreDriver, signal: AbortSignal): void {
  if (!("setAppBadge" in navigator)) return;
  let shown: number | undefined;

  function show(count: number): void {
    if (count === shown) return;
    shown = count;
    // iOS refuses until notifications are allowed, and then there is nothing to do.
    navigator.setAppBadge(count).catch(() => {});
  }

  const follow = (): void => show(views.get().episodes.unheard.length);
  const unsubscribe = views.subscribe(follow);
  signal.addEventListener("abort", () => {
    unsubscribe();
    show(0);
  });
  follow();
}
