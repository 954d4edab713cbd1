/** How near to the top or the foot of the screen a drag scrolls the page, and how fast at most. */
const edge = 150;
const pixelsPerFrame = 24;

/**
 * Follows a pointer that has gone down at `startY`, until it is lifted or the drag is called off.
 * `onMove` gets how far down the page it has come.
 */
export function followDrag(
  startY: number,
  onMove: (distance: number) => void,
  onEnd: (distance: number | undefined) => void,
): void {
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const origin = startY + scrollY;
  let y = startY;

  function frame(): void {
    if (signal.aborted) return;
    const above = y < startY ? Math.max(edge - y, 0) : 0;
    const below = y > startY ? Math.max(y - (innerHeight - edge), 0) : 0;
    scrollBy(0, (Math.max(Math.min(below - above, edge), -edge) / edge) * pixelsPerFrame);
    onMove(y + scrollY - origin);
    requestAnimationFrame(frame);
  }

  function end(distance?: number): void {
    lifetime.abort();
    onEnd(distance);
  }

  addEventListener("pointermove", ({ clientY }) => (y = clientY), { signal });
  addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), {
    signal,
    passive: false,
  });
  addEventListener("pointerup", ({ clientY }) => end(clientY + scrollY - origin), { signal });
  addEventListener("pointercancel", () => end(), { signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && end(), { signal });
  frame();
}
