import type { Item } from "../generated/swift";

export function isSpoken(item: Item | undefined): boolean {
  return item?.capabilities.includes("spoken") ?? false;
}

export function isLive(item: Item | undefined): boolean {
  return item?.capabilities.includes("live") ?? false;
}

export function isRelayed(item: Item | undefined): boolean {
  return item?.capabilities.includes("relayed") ?? false;
}
