import "./Scrubber.css";
import { type CSSProperties, useEffect, useRef, useState } from "react";
import { isLive } from "../../platform/itemCapabilities";
import { clockTime } from "../../ui/formatTime";
import { Icon } from "../../ui/Icon";
import { useObservable } from "../../ui/useObservable";
import { useTranscript } from "../podcasts/useTranscript";
import { useSession, useView } from "../session/useSession";
import { t } from "./strings";

/** Shows the position, and seeks when it is let go. */
export function Scrubber(): JSX.Element {
  const { core, player } = useSession();
  const { item, canSeek } = useView("player");
  const position = useObservable(core.position);
  const chapters = useTranscript(item)?.chapters ?? [];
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
    <div className="scrubber" data-live={isLive(item)}>
      <input
        ref={input}
        className="slider"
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
      {[...chapters.entries()].map(
        ([place, { start }]) =>
          start > 0 && <i key={place} className="scrubber-tick" style={share(start, duration)} />,
      )}
      <span className="quiet figures">{clockTime(shown)}</span>
      <span className="quiet figures">{isLive(item) ? t.live : duration > 0 && clockTime(duration)}</span>
    </div>
  );
}

/** The position as a line that cannot be touched. */
export function ProgressLine(): JSX.Element {
  const { core } = useSession();
  const duration = useView("player").item?.duration ?? 0;
  return <span className="progress-line" style={progress(useObservable(core.position), duration)} />;
}

/** Phones have buttons for this, and some allow nothing else. */
export function VolumeSlider(): JSX.Element | null {
  const { player } = useSession();
  const { isAdjustable, volume } = useView("sound");
  if (!isAdjustable) return null;
  return (
    <div className="volume">
      <Icon name="volume" />
      <input
        className="slider"
        type="range"
        aria-label={t.volume}
        value={volume}
        style={progress(volume, 100)}
        onChange={({ target }) => player.send({ type: "setVolume", percent: Number(target.value) })}
      />
    </div>
  );
}

function share(position: number, duration: number): CSSProperties {
  return { "--share": duration > 0 ? Math.min(position / duration, 1) : 0 } as CSSProperties;
}

function progress(position: number, duration: number): CSSProperties {
  return { "--progress": `${duration > 0 ? Math.min(position / duration, 1) * 100 : 0}%` } as CSSProperties;
}
