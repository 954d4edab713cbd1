import { useSyncExternalStore } from "react";
import { useSession } from "../session/useSession";

/** The rating that all of these share, or 0, and whether all are favourites. */
export function useMark(ids: string[]): { rating: number; isFavourite: boolean } {
  const { marks } = useSession();
  const rating = useSyncExternalStore(marks.subscribe, () => {
    const [only = 0, other] = new Set(ids.map((id) => marks.of(id).rating));
    return other === undefined ? only : 0;
  });
  const isFavourite = useSyncExternalStore(
    marks.subscribe,
    () => ids.length > 0 && ids.every((id) => marks.of(id).isFavourite),
  );
  return { rating, isFavourite };
}
