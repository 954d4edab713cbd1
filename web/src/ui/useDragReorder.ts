import { type DragEvent, type HTMLAttributes, useRef, useState } from "react";

interface DragReorder {
  /** For the list, whose items have `aria-posinset`. */
  attributes: HTMLAttributes<HTMLElement>;
  /** The index of the row above which the dragged one would land. */
  above: number | undefined;
}

/** Lets a row that a mouse drags be dropped between other rows of its own list. */
export function useDragReorder(
  keyAt: (index: number) => string | undefined,
  move: ((key: string, above: number) => void) | undefined,
): DragReorder {
  const from = useRef<{ index: number; key: string }>();
  const [above, setAbove] = useState<number>();
  if (!move) return { attributes: {}, above: undefined };

  function end(): void {
    from.current = undefined;
    setAbove(undefined);
  }

  function onDragStart(event: DragEvent): void {
    const index = rowAt(event)?.index ?? -1;
    const key = keyAt(index);
    from.current = key === undefined ? undefined : { index, key };
    // Its row may have left the page by the end, so the list would not hear of that.
    for (const name of ["dragend", "drop", "pointerdown"]) addEventListener(name, end, { once: true });
  }

  /** Accepts the drag, if dropping it here would move its row. */
  function placeOf(event: DragEvent): number | undefined {
    const row = rowAt(event);
    if (from.current === undefined || !row) return undefined;
    const place = row.isUpperHalf ? row.index : row.index + 1;
    if (place === from.current.index || place === from.current.index + 1) return undefined;
    event.preventDefault();
    event.dataTransfer.dropEffect = "move";
    return place;
  }

  function onDrop(event: DragEvent): void {
    const place = placeOf(event);
    if (from.current !== undefined && place !== undefined) move?.(from.current.key, place);
  }

  const onDragOver = (event: DragEvent): void => setAbove(placeOf(event));
  const onDragLeave = ({ currentTarget, relatedTarget }: DragEvent): unknown =>
    currentTarget.contains(relatedTarget as Node | null) || setAbove(undefined);
  return { attributes: { onDragStart, onDragOver, onDragLeave, onDrop }, above };
}

export type DropSide = "above" | "below";

/** For a row's `data-drop`, which draws the line where the dragged row would land. */
export function dropSideOf(index: number, count: number, above: number | undefined): DropSide | undefined {
  if (above === count && index === count - 1) return "below";
  return above === index ? "above" : undefined;
}

function rowAt({ target, clientY }: DragEvent): { index: number; isUpperHalf: boolean } | undefined {
  const row = target instanceof Element ? target.closest("[aria-posinset]") : null;
  if (!row) return undefined;
  const { top, height } = row.getBoundingClientRect();
  return { index: Number(row.getAttribute("aria-posinset")) - 1, isUpperHalf: clientY < top + height / 2 };
}
