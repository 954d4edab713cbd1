import "./Scrubber.css";
import { type CSSProperties, useEffect, useRef, useState } from "react";
import { clockTime } from "../../format";
import { useObservable, useSession } from "../../hooks";
import { t } from "../../strings";

/** Shows the position, and seeks when it is let go. */
export function Scrubber(): JSX.Element {
  const { player } = useSession();
  const { item, canSeek } = useObservable(player.view);
  const position = useObservable(player.position);
  const [dragged, setDragged] = useState<number>();
  const input = useRef<HTMLInputElement>(null);

  // React's onChange fires throughout a drag. The element's own event fires once, at its end.
  useEffect(() => {
    const element = input.current;
    const seek = (): void => {
      player.send({ type: "seek", position: Number(element?.value) * 1000 });
      setDragged(undefined);
    };
    element?.addEventListener("change", seek);
    return () => element?.removeEventListener("change", seek);
  }, [player]);

  const duration = item?.duration ?? 0;
  const shown = dragged ?? position;
  return (
    <div className="scrubber">
      <input
        ref={input}
        type="range"
        max={Math.floor(duration / 1000)}
        value={Math.floor(shown / 1000)}
        disabled={!canSeek}
        aria-label={t.position}
        aria-valuetext={t.positionOf(clockTime(shown), clockTime(duration))}
        style={progress(shown, duration)}
        onInput={(event) => setDragged(Number(event.currentTarget.value) * 1000)}
        onPointerCancel={() => setDragged(undefined)}
        onLostPointerCapture={() => setDragged(undefined)}
      />
      <span className="quiet figures">{clockTime(shown)}</span>
      <span className="quiet figures">{duration > 0 && clockTime(duration)}</span>
    </div>
  );
}

/** The position as a line that cannot be touched. */
export function ProgressLine(): JSX.Element {
  const { player } = useSession();
  const duration = useObservable(player.view).item?.duration ?? 0;
  return <span className="progress-line" style={progress(useObservable(player.position), duration)} />;
}

function progress(position: number, duration: number): CSSProperties {
  return { "--progress": `${duration > 0 ? Math.min(position / duration, 1) * 100 : 0}%` } as CSSProperties;
}
