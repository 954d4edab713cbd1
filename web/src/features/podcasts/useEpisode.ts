import type { Item } from "../../generated/swift";
import { roughLength } from "../../ui/formatTime";
import { useSession, useView } from "../session/useSession";
import { t } from "./strings";
import { useResumePoint } from "./useResumePoint";

interface EpisodeState {
  /** Whether it is in the player. */
  isCurrent: boolean;
  isPlaying: boolean;
  isHeard: boolean;
  /** How much of it lies behind the listener, from 0 to 1. */
  share: number;
  /** How much is left, or that it has been heard, or its length. */
  status: string;
  /** Plays it on from where it was left, or pauses it. */
  toggle: () => void;
}

/** Where the listener stands with an episode. */
export function useEpisode(item: Item): EpisodeState {
  const { player } = useSession();
  const view = useView("player");
  const { position = 0, isHeard = false } = useResumePoint(item.id) ?? {};
  const isCurrent = view.item?.id === item.id;
  const { duration = 0 } = (isCurrent && view.item) || item;
  const isPlaying = isCurrent && view.status !== "paused";
  const length = duration > 0 ? roughLength(duration) : "";
  const whole = isHeard ? t.heard : length;
  return {
    isCurrent,
    isPlaying,
    isHeard,
    share: duration > 0 ? Math.min(position / duration, 1) : 0,
    status: position > 0 && duration > 0 ? t.left(roughLength(duration - position)) : whole,
    toggle: () => player.send(isPlaying ? { type: "pause" } : { type: "playList", items: [item], index: 0 }),
  };
}
