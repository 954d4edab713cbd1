import type { Playlist } from "../../generated/swift";

/** A smart playlist follows its rules, and one from a file follows that file. */
export function takesSongs({ kind, rules }: Playlist): boolean {
  return kind !== "file" && !rules;
}
