/** How a page asks the service worker for audio. A page may be older than the worker, so this only grows. */

import type { ByteRange, RenditionID, TransferFault } from "../../generated/swift";

/** Names the `AudioStore` in an audio address. The worker leaves an address without it alone. */
export const diskParameter = "cache";
/** In a debug build, has the worker act as if there were no network. */
export const cutOffParameter = "cutOff";

/** Asks for bytes to be stored. It comes with a port, on which any message from the page stops it. */
export interface FillRequest {
  address: string;
  bytes: ByteRange;
}

/** Until it is done, the worker says every so often that it has not been killed. */
export type FillReply = "working" | { fault?: TransferFault };
export const heartbeatInterval = 2000;

export function renditionAt({ pathname }: URL): RenditionID | undefined {
  const [, item, version, profile] = /\/items\/([^/]+)\/audio\/([^/]+)\/([^/]+)$/.exec(pathname) ?? [];
  if (!item || !version) return undefined;
  return { item: decodeURIComponent(item), version: decodeURIComponent(version), profile } as RenditionID;
}
