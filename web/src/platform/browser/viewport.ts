/** Where things are on the screen, and moving it. */

export function scrollBehavior(): ScrollBehavior {
  return matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth";
}

export function isAtTop(): boolean {
  return scrollY <= 0;
}

export function scrollToTop(): void {
  scrollTo({ top: 0, behavior: behaviorFor(scrollY) });
}

/** Brings the point that lies `offset` below the element's top to the middle of the screen. */
export function scrollToMiddle(element: Element, offset: number): void {
  const distance = element.getBoundingClientRect().top + offset - innerHeight / 2;
  scrollBy({ top: distance, behavior: behaviorFor(distance) });
}

/** Brings that point to just below the bar at the top, at once. */
export function jumpTo(element: Element, offset: number): void {
  const bar = Number.parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
  scrollBy({ top: element.getBoundingClientRect().top + offset - bar, behavior: "instant" });
}

/** Gliding past thousands of rows would only show blanks. */
function behaviorFor(distance: number): ScrollBehavior {
  return Math.abs(distance) > 3 * innerHeight ? "auto" : scrollBehavior();
}

/** The part of an element that is on the screen or within half a screen of it, in pixels from its top. */
export function nearViewportRange(element: Element): { from: number; to: number } {
  const { top } = element.getBoundingClientRect();
  return { from: -top - innerHeight / 2, to: -top + innerHeight * 1.5 };
}

/** Calls `onChange` when another part of the element may have come near, until its result is called. */
export function watchScrollPosition(element: Element, onChange: () => void): () => void {
  const observer = new ResizeObserver(onChange);
  const lifetime = new AbortController();
  observer.observe(element);
  observer.observe(document.body);
  for (const name of ["scroll", "resize"]) {
    addEventListener(name, onChange, { passive: true, signal: lifetime.signal });
  }
  return () => {
    observer.disconnect();
    lifetime.abort();
  };
}

/** Calls `onNear` when the element comes near the screen, until the function that is returned is called. */
export function watchNearViewport(element: Element, onNear: () => void): () => void {
  const observer = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && onNear(),
    { rootMargin: "600px" },
  );
  observer.observe(element);
  return () => observer.disconnect();
}

/** Calls `onOutside` at a press anywhere else, until the function that is returned is called. */
export function watchPressOutside(element: Element, onOutside: () => void): () => void {
  const check = ({ target }: Event): unknown => element.contains(target as Node) || onOutside();
  addEventListener("pointerdown", check, true);
  return () => removeEventListener("pointerdown", check, true);
}

/** Calls `onTurn` at each press, turn of the wheel or move of the focus, until its result is called. */
export function watchAttention(onTurn: () => void): () => void {
  const lifetime = new AbortController();
  for (const name of ["pointerdown", "wheel", "focusin"]) {
    addEventListener(name, onTurn, { passive: true, signal: lifetime.signal });
  }
  return () => lifetime.abort();
}
