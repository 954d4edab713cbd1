import "./TrackRow.css";
import { Name } from "../../components/Name";
import { clockTime } from "../../format";
import type { PlaybackStatus, Track } from "../../generated/swift";

interface Props {
  track: Track;
  number: number;
  showsArtist: boolean;
  /** Only for the track that is in the player. */
  status: PlaybackStatus | undefined;
  onPlay: () => void;
}

export function TrackRow({ track, number, showsArtist, status, onPlay }: Props): JSX.Element {
  const { title, artist, duration } = track.item;
  return (
    <li className="track">
      <button type="button" aria-current={status !== undefined} onClick={onPlay}>
        <span className="track-number quiet figures" aria-hidden="true">
          {status ? <Equaliser isMoving={status === "playing"} /> : number}
        </span>
        <span>
          <Name className="one-line" text={title} />
          {showsArtist && <Name className="one-line quiet" text={artist} />}
        </span>
        <span className="quiet figures">{duration !== undefined && clockTime(duration)}</span>
      </button>
    </li>
  );
}

function Equaliser({ isMoving }: { isMoving: boolean }): JSX.Element {
  return (
    <span className="track-equaliser" data-moving={isMoving}>
      <i />
      <i />
      <i />
    </span>
  );
}
