import type { UnmatchedItem } from "../../generated/swift";

/** Names an item, or the decision about it, within its import. */
export function itemKey({ account, place }: Pick<UnmatchedItem, "account" | "place">): string {
  return `${account}/${place}`;
}
