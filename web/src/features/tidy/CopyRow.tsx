import "./CopyRow.css";
import type { ReactNode } from "react";
import type { Track } from "../../generated/swift";
import { facts } from "../../ui/facts";
import { clockTime } from "../../ui/formatTime";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import { common } from "../../ui/strings";
import { Equaliser } from "../items/TrackRow";
import { formatFacts } from "../library/formatFacts";
import { useSession, useView } from "../session/useSession";

interface Props {
  track: Track;
  /** Where the copies share a heading, they need none. */
  title?: string;
  badges?: ReactNode;
}

/** One file's copy of a recording, with what tells it from another. A tap plays it, or pauses it. */
export function CopyRow({ track, title, badges }: Props): JSX.Element {
  const { player } = useSession();
  const { item: current, status } = useView("player");
  const { item, file } = track;
  const isPlaying = current?.id === item.id && status !== "paused";
  const sound = facts(formatFacts([track]), item.duration && clockTime(item.duration));
  return (
    <button
      type="button"
      className="copy-row"
      onClick={() =>
        player.send(isPlaying ? { type: "pause" } : { type: "playList", items: [item], index: 0 })
      }
    >
      <span className="copy-row-mark">
        {isPlaying ? <Equaliser isMoving={status === "playing"} /> : <Icon name="play" />}
        <span className="visually-hidden">{isPlaying ? common.pause : common.play}</span>
      </span>{" "}
      <span className="copy-row-text">
        {title && <Name text={title} />} <span className={title ? "quiet" : "copy-row-sound"}>{sound}</span>{" "}
        <Name className="quiet" text={file.path} />{" "}
        {badges && <span className="copy-row-badges">{badges}</span>}
      </span>
    </button>
  );
}
