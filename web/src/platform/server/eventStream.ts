import { retryDelays, type ServerEvent } from "../../generated/swift";
import type { Observable } from "../observable";
import type { MediaAddresses } from "./mediaAddresses";
import { RequestError } from "./requestError";

/** A stream is never given up, and a listener who leaves a tunnel should not have to wait for it. */
const longestDelay = 3000;
/** Well within the day that a media token is sure to last. */
const renewalInterval = 60 * 60 * 1000;

interface Follower {
  isOffline: Observable<boolean>;
  isPlaying: Observable<boolean>;
  onLost: () => void;
  /** Anything may have happened while there was no stream. */
  onOpen: () => void;
  onEvent: (event: ServerEvent) => void;
}

/**
 * Passes on the server's news until `signal` aborts, and keeps the media token fresh.
 *
 * A browser allows six connections to a server in all, so only a visible page holds a stream, and the one that is
 * playing, which has to hear when another device takes over.
 */
export function followEvents(media: MediaAddresses, follower: Follower, signal: AbortSignal): void {
  let source: EventSource | undefined;
  let retry: number | undefined;
  let failures = 0;

  function isWanted(): boolean {
    return !document.hidden || follower.isPlaying.get();
  }

  function disconnect(): void {
    clearTimeout(retry);
    source?.close();
  }

  function reconnectLater(): void {
    disconnect();
    retry = setTimeout(connect, retryDelays[failures++] ?? longestDelay);
  }

  async function connect(): Promise<void> {
    if (signal.aborted) return;
    try {
      await media.renew();
    } catch (cause) {
      if (RequestError.from(cause).code !== "unexpected") follower.onLost();
      reconnectLater();
      return;
    }
    disconnect();
    if (!isWanted() || signal.aborted) return;
    source = new EventSource(media.events());
    source.onopen = () => {
      failures = 0;
      follower.onOpen();
    };
    source.onmessage = (message: MessageEvent<string>) =>
      follower.onEvent(JSON.parse(message.data) as ServerEvent);
    source.onerror = () => {
      media.reverify();
      reconnectLater();
    };
  }

  function followVisibility(): void {
    if (!isWanted()) disconnect();
    else if (!document.hidden) void connect();
  }

  const renewal = setInterval(connect, renewalInterval);
  document.addEventListener("visibilitychange", followVisibility, { signal });
  const stopFollowingPlayback = follower.isPlaying.subscribe(() => {
    if (!isWanted()) disconnect();
    else if (document.hidden) void connect();
  });
  addEventListener("online", connect, { signal });
  // A stream that a tunnel has cut may never say so.
  const unsubscribe = follower.isOffline.subscribe(() => {
    if (follower.isOffline.get()) reconnectLater();
  });
  signal.addEventListener("abort", () => {
    unsubscribe();
    stopFollowingPlayback();
    clearInterval(renewal);
    disconnect();
  });
  void connect();
}
