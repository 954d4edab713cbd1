/** How far a finger must pull, in pixels. */
const threshold = 110;
/** Until it has moved this far, a touch may yet be a tap or a sideways swipe. */
const slack = 10;

/**
 * Follows a downward pull that starts at the top of the page, until the function that is returned is called.
 * `onPull` gets how far it has come: at 1, letting go calls `onRelease`.
 */
export function watchPull(onPull: (share: number) => void, onRelease: () => void): () => void {
  const lifetime = new AbortController();
  const options = { signal: lifetime.signal, passive: true };
  let start: Touch | undefined;
  let share = 0;

  function report(now: number): void {
    share = now;
    onPull(share);
  }

  function end(): void {
    start = undefined;
    report(0);
  }

  function begin({ touches, target }: TouchEvent): void {
    const isOnPage = target instanceof Element && !target.closest("dialog, nav");
    start = scrollY <= 0 && touches.length === 1 && isOnPage ? touches[0] : undefined;
  }

  function move({ touches: [touch] }: TouchEvent): void {
    if (!start || !touch) return;
    const [across, down] = [Math.abs(touch.clientX - start.clientX), touch.clientY - start.clientY];
    if (share > 0 || down > Math.max(across, slack)) report(Math.min(Math.max(down, 1) / threshold, 1));
    else if (Math.max(across, -down) > slack) end();
  }

  function release(): void {
    if (share === 1) onRelease();
    end();
  }

  addEventListener("touchstart", begin, options);
  addEventListener("touchmove", move, options);
  addEventListener("touchend", release, options);
  addEventListener("touchcancel", end, options);
  return () => lifetime.abort();
}
