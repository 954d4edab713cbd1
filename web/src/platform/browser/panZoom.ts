/** One step of a drag, a pinch or a wheel. Distances are in widths of the element. */
export interface PanZoom {
  right: number;
  down: number;
  zoom: number;
}

interface Point {
  x: number;
  y: number;
}

function measure(points: Point[]): Point & { spread: number } {
  const [first = { x: 0, y: 0 }, second = first] = points;
  const spread = Math.hypot(first.x - second.x, first.y - second.y);
  return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2, spread };
}

/** Follows fingers, a mouse and its wheel over an element, until the function that is returned is called. */
export function watchPanZoom(element: HTMLElement, onPanZoom: (panZoom: PanZoom) => void): () => void {
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const pointers = new Map<number, Point>();

  function land({ pointerId, clientX, clientY, button }: PointerEvent): void {
    if (button !== 0) return;
    element.setPointerCapture(pointerId);
    pointers.set(pointerId, { x: clientX, y: clientY });
  }

  function move({ pointerId, clientX, clientY }: PointerEvent): void {
    if (!pointers.has(pointerId)) return;
    const before = measure([...pointers.values()]);
    pointers.set(pointerId, { x: clientX, y: clientY });
    const after = measure([...pointers.values()]);
    onPanZoom({
      right: (after.x - before.x) / element.clientWidth,
      down: (after.y - before.y) / element.clientWidth,
      zoom: before.spread > 0 && after.spread > 0 ? after.spread / before.spread : 1,
    });
  }

  function turnWheel(event: WheelEvent): void {
    event.preventDefault();
    // A pinch on a trackpad comes as small turns with Ctrl.
    onPanZoom({ right: 0, down: 0, zoom: Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)) });
  }

  element.addEventListener("pointerdown", land, { signal });
  element.addEventListener("pointermove", move, { signal });
  for (const name of ["pointerup", "pointercancel"] as const) {
    element.addEventListener(name, ({ pointerId }) => pointers.delete(pointerId), { signal });
  }
  element.addEventListener("wheel", turnWheel, { signal, passive: false });
  return () => lifetime.abort();
}
