import { useLayoutEffect, useState } from "react";
import { nearViewportRange, watchScrollPosition } from "../platform/browser/viewport";

/** Ranges move by this many rows at a time, so that most steps of a scroll redraw nothing. */
const stride = 2;
/** A list this short is drawn whole, so that a screen reader and the browser's Find have all of it. */
const shortLength = 50;

/** Which cells of a list are near the screen. The element says how many rows it has in `data-rows`. */
export function useRange(
  list: { current: HTMLElement | null },
  count: number,
): { first: number; end: number; columns: number } {
  const [range, setRange] = useState({ first: 0, end: 0, columns: 1 });
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return;
    const measure = (): void => {
      const columns = Number(getComputedStyle(element).getPropertyValue("--columns")) || 1;
      const height = element.getBoundingClientRect().height / Number(element.dataset.rows) || 1;
      const { from, to } = nearViewportRange(element);
      const index = (strides: number): number => Math.min(Math.max(strides * stride * columns, 0), count);
      // The Tab key needs something to land on, however far down the page the list starts.
      const isShort = count <= shortLength;
      const first = isShort ? 0 : index(Math.floor(from / height / stride));
      const end = isShort ? count : index(Math.max(Math.ceil(to / height / stride), 1));
      setRange((old) =>
        old.first === first && old.end === end && old.columns === columns ? old : { first, end, columns },
      );
    };
    measure();
    return watchScrollPosition(element, measure);
  }, [list, count]);
  return { ...range, first: Math.min(range.first, count), end: Math.min(range.end, count) };
}
