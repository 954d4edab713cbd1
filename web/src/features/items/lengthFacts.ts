import { facts } from "../../ui/facts";
import { common } from "../../ui/strings";
import { t } from "./strings";

/** How many tracks it has, and how long they last. */
export function lengthFacts({ trackCount, duration }: { trackCount: number; duration: number }): string {
  const minutes = Math.round(duration / 60_000);
  return facts(t.trackCount(trackCount), minutes && common.minutes(minutes));
}
