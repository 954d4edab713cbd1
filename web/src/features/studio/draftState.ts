import type { Draft, DraftStatus, EditableDraftLine } from "../../generated/swift";

export function isBusy({ state }: DraftStatus): boolean {
  return state === "waiting" || state === "working";
}

export function isStopped({ state }: DraftStatus): boolean {
  return state === "failed" || state === "cancelled";
}

export function isInReview({ state }: DraftStatus): boolean {
  return state === "reviewingOutline" || state === "reviewingScript";
}

/** Whether every section has been written. One may be being written again. */
export function hasScript({ status: { stage }, sections }: Draft): boolean {
  if (stage === "reading" || stage === "outlining") return false;
  return stage !== "writing" || sections.every(({ lines }) => lines.length > 0);
}

/** That a translated line could not be checked in full is no evidence against it. */
export function isUnsupported({ doubt }: EditableDraftLine): boolean {
  return doubt !== undefined && doubt.kind !== "translated";
}
