import { type KeyboardEvent, useEffect, useLayoutEffect, useRef } from "react";
import { watchAttention } from "../platform/browser/viewport";

interface List {
  element: { current: HTMLElement | null };
  count: number;
  columns: number;
  rowHeight: () => number;
  /** Scrolls to a cell that is not drawn yet. */
  reveal: (index: number) => void;
}

/** The cell that is to get the focus as soon as it is drawn, and which way to go on if it is only a heading. */
interface Wanted {
  index: number;
  direction: number;
}

/**
 * Moves the focus through a list or a grid by the arrow keys, Home, End, Page Up and Page Down.
 * It goes to the element of each cell that has `data-main`. A cell that is still loading has `data-loading`.
 */
export function useListKeys(list: List): (event: KeyboardEvent) => void {
  const wanted = useRef<Wanted>();

  function focusWanted(): void {
    for (let target = wanted.current; target; target = wanted.current) {
      const { index, direction } = target;
      const cell = list.element.current?.querySelector(`[aria-posinset="${index + 1}"]`);
      const isInList = index >= 0 && index < list.count;
      if (isInList && (!cell || cell.querySelector("[data-loading]"))) return;
      const main = cell?.querySelector<HTMLElement>("[data-main]");
      wanted.current = isInList && !main ? { index: index + direction, direction } : undefined;
      main?.focus();
    }
  }
  useLayoutEffect(focusWanted);
  // Once the listener has turned elsewhere, a cell that loads late must not take the focus from there.
  useEffect(() => watchAttention(() => (wanted.current = undefined)), []);

  return (event) => {
    if (event.altKey || event.shiftKey || event.ctrlKey || event.metaKey) return;
    const place = (event.target as Element).closest("[aria-posinset]")?.getAttribute("aria-posinset");
    const from = wanted.current?.index ?? (place ? Number(place) - 1 : undefined);
    const step = stepOf(event.key, list);
    if (from === undefined || step === undefined) return;
    event.preventDefault();
    const index = Math.min(Math.max(from + step, 0), list.count - 1);
    if (event.key === "ArrowUp" && from + step < 0) return;
    const isJump = Math.abs(step) > list.columns;
    wanted.current = { index, direction: isJump && index === 0 ? 1 : Math.sign(step) };
    focusWanted();
    const awaited = wanted.current;
    if (!awaited) return;
    // The cell that has the focus is about to leave the page, so the list holds it meanwhile.
    list.element.current?.focus({ preventScroll: true });
    wanted.current = awaited;
    list.reveal(index);
  };
}

function stepOf(key: string, { count, columns, rowHeight }: List): number | undefined {
  const page = Math.max(Math.floor((0.7 * innerHeight) / rowHeight()), 1) * columns;
  const steps: Record<string, number> = {
    ArrowUp: -columns,
    ArrowDown: columns,
    PageUp: -page,
    PageDown: page,
    Home: -count,
    End: count,
    // In a plain list, these two are left to skip back and forward in the song.
    ...(columns > 1 && { ArrowLeft: -1, ArrowRight: 1 }),
  };
  return steps[key];
}
