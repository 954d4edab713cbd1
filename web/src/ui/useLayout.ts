import { type Layout, layout } from "../platform/browser/layout";
import { useObservable } from "./useObservable";

export function useLayout(): Layout {
  return useObservable(layout);
}
