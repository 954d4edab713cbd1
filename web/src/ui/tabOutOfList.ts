import type { KeyboardEvent } from "react";

/**
 * Has the Tab key leave a list from the last control of a cell, and Shift Tab from the first, so that thousands of
 * rows are one stop. The list must stand between two elements that can take the focus.
 */
export function tabOutOfList(event: KeyboardEvent<HTMLElement>): void {
  if (event.key !== "Tab") return;
  const { target, currentTarget: list, shiftKey } = event;
  const controls = [...((target as Element).closest("li")?.querySelectorAll("a, button") ?? [])];
  const shown = controls.filter((control) => control.getClientRects().length > 0);
  if (target !== shown.at(shiftKey ? 0 : -1)) return;
  // The browser then moves on from there.
  const edge = shiftKey ? list.previousElementSibling : list.nextElementSibling;
  if (edge instanceof HTMLElement) edge.focus({ preventScroll: true });
}
