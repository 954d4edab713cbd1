import { useEffect, useState } from "react";
import { watchPressOutside } from "../../platform/browser/viewport";
import { useSession } from "../session/useSession";

/** How much of Delete shows. Call `offer` when a finger lands. */
export function useSwipe(
  row: { current: HTMLElement | null },
  isAllowed: boolean,
): { percent: number; isHeld: boolean; offer: () => void } {
  const { gestures } = useSession();
  const [state, setState] = useState({ percent: 0, isHeld: false });
  const isRevealed = state.percent === 100 && !state.isHeld;

  useEffect(() => {
    if (!isRevealed || !row.current) return;
    return watchPressOutside(row.current, () => setState({ percent: 0, isHeld: false }));
  }, [isRevealed, row]);

  function offer(): void {
    if (!isAllowed) return;
    gestures.offer({
      kinds: [isRevealed ? "conceal" : "reveal"],
      perform: (effect) => {
        if (effect.type === "slide") setState({ percent: effect.percent, isHeld: true });
        if (effect.type === "settle") setState({ percent: effect.isRevealed ? 100 : 0, isHeld: false });
      },
    });
  }
  return { ...state, offer };
}
