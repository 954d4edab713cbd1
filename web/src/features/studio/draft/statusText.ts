import type { DraftStatus } from "../../../generated/swift";
import { facts } from "../../../ui/facts";
import { t } from "./strings";

/** Such as "Speaking · 40%", or "Script ready for review". */
export function statusText({ state, stage, progress: { done, total } }: DraftStatus): string {
  if (state !== "working") return t.states[state];
  return facts(t.stages[stage], done > 0 && `${Math.floor((done * 100) / total)}%`);
}
