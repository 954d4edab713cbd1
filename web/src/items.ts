import type { Item } from "./generated/swift";

export function isSpoken(item: Item | undefined): boolean {
  return item?.capabilities.includes("spoken") ?? false;
}
