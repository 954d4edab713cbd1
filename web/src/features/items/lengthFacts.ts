import { facts } from "../../ui/facts";
import { common } from "../../ui/strings";
import { t } from "./strings";

interface Length {
  trackCount: number;
  duration: number;
  isAudiobook?: boolean;
}

/** How many songs it has, and how long they last. An audiobook has no songs. */
export function lengthFacts({ trackCount, duration, isAudiobook }: Length): string {
  const minutes = Math.round(duration / 60_000);
  return facts(!isAudiobook && t.trackCount(trackCount), minutes && common.minutes(minutes));
}
