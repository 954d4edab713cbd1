import type { Job } from "../../generated/swift";

export function isUnderWay({ state }: Job): boolean {
  return state === "waiting" || state === "running";
}
