import type { GestureKind, GesturesEffect, GesturesEvent } from "../../generated/swift";

/** What an element does about the gestures that it answers to. */
export interface GestureTarget {
  kinds: GestureKind[];
  perform?: (effect: GesturesEffect) => void;
}

/** Passes one finger to the core, and what the core makes of it to the elements under it. */
export class Gestures {
  private offered: GestureTarget[] = [];
  private targets: GestureTarget[] = [];
  private isTakenOver = false;

  constructor(send: (event: GesturesEvent) => void, signal: AbortSignal) {
    const place = ({ clientX, clientY }: Touch): { x: number; y: number } => ({
      x: Math.round(clientX),
      y: Math.round(clientY),
    });

    // This runs after React's handlers, in which the elements under the finger have made their offers.
    const begin = ({ touches, target }: TouchEvent): void => {
      send({ type: "cancel" });
      this.targets = this.offered;
      this.offered = [];
      this.isTakenOver = false;
      const [touch] = touches;
      if (!touch || touches.length > 1 || !target || this.targets.length === 0) return;
      const kinds = this.targets.flatMap(({ kinds }) => kinds);
      send({
        type: "touch",
        ...place(touch),
        kinds,
      });

      // A touch's events go to its first target, even once that has left the page.
      const lifetime = new AbortController();
      const on = (name: string, report: (touch: Touch | undefined) => void): void => {
        const handle = (event: Event): void => {
          report((event as TouchEvent).touches[0]);
          if (this.isTakenOver && event.cancelable) event.preventDefault();
          if (name !== "touchmove") lifetime.abort();
        };
        target.addEventListener(name, handle, { signal: lifetime.signal, passive: false });
      };
      on("touchmove", (moved) => moved && send({ type: "move", ...place(moved) }));
      on("touchend", () => send({ type: "lift" }));
      on("touchcancel", () => send({ type: "cancel" }));
    };
    // A move can be prevented only if such a listener was there before the touch. A swipe that is not prevented
    // ends in an unseen fling, which swallows the next tap.
    addEventListener("touchmove", () => {}, { signal, passive: false });
    addEventListener("touchstart", begin, { signal, passive: true });
  }

  /** Call it from `onTouchStart`. */
  offer(target: GestureTarget): void {
    this.offered.push(target);
  }

  perform(effect: GesturesEffect): void {
    if (effect.type === "takeOver") this.isTakenOver = true;
    if (effect.type === "pressed") navigator.vibrate?.(10);
    for (const { perform } of this.targets) perform?.(effect);
  }
}
