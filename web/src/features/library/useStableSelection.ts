import { useState } from "react";

/**
 * The element with that id or, failing that, the one that came first when the list was first shown.
 * It stays the same while a scan adds others before it, so the page does not change under a finger.
 */
export function useStableSelection<Element extends { id: string }>(
  list: Element[],
  id?: string,
): Element | undefined {
  const [standIn, setStandIn] = useState<string>();
  const chosen = list.find((element) => element.id === id);
  const fallback = list.find((element) => element.id === standIn) ?? list[0];
  if (fallback?.id !== standIn) setStandIn(fallback?.id);
  return chosen ?? fallback;
}
