import type { KeyboardEvent } from "react";
import type { Selectable } from "./useSelection";

/** Ctrl A or ⌘ A on a row or a tile selects its whole list. */
export function selectAllByKey(event: KeyboardEvent, selectable: Selectable | undefined): void {
  if (!selectable || event.key.toLowerCase() !== "a" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  selectable.selectAll();
}
