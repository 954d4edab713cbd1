import type { DraftStatus } from "../../../generated/swift";
import { t } from "../../../strings";
import { facts } from "../../../ui/facts";

/** Such as "Speaking · 40%", or "Script ready for review". */
export function statusText({ state, stage, progress: { done, total } }: DraftStatus): string {
  if (state !== "working") return t.draft.states[state];
  return facts(t.draft.stages[stage], done > 0 && `${Math.floor((done * 100) / total)}%`);
}
