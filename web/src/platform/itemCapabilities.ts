import type { Item } from "../generated/swift";

export function isSpoken(item: Item | undefined): boolean {
  return item?.capabilities.includes("spoken") ?? false;
}

export function isAudiobook(item: Item | undefined): boolean {
  return isSpoken(item) && item?.albumID !== undefined;
}

export function isEpisode(item: Item | undefined): boolean {
  return isSpoken(item) && !isAudiobook(item);
}

export function isLive(item: Item | undefined): boolean {
  return item?.capabilities.includes("live") ?? false;
}

export function isRelayed(item: Item | undefined): boolean {
  return item?.capabilities.includes("relayed") ?? false;
}
