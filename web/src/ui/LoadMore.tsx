import { useEffect, useRef } from "react";
import { watchNearViewport } from "../platform/browser/viewport";

/** Stands after the last row of a list that goes on, and asks for more as it comes near the screen. */
export function LoadMore({ onNear }: { onNear: () => void }): JSX.Element {
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => (end.current ? watchNearViewport(end.current, onNear) : undefined), [onNear]);
  return <div ref={end} />;
}
