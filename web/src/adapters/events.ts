import type { ServerEvent } from "../generated/swift";
import type { MediaAddresses } from "./media";
import type { Observable } from "./observable";

const reconnectDelay = 3000;
/** Well within the day that a media token is sure to last. */
const renewalInterval = 60 * 60 * 1000;

interface Follower {
  isOffline: Observable<boolean>;
  /** Anything may have happened while there was no stream. */
  onOpen: () => void;
  onEvent: (event: ServerEvent) => void;
}

/**
 * Passes on the server's news until `signal` aborts, and keeps the media token fresh.
 *
 * Only a visible page holds a stream, because a browser allows six connections to a server in all.
 */
export function followEvents(media: MediaAddresses, follower: Follower, signal: AbortSignal): void {
  let source: EventSource | undefined;
  let retry: number | undefined;

  function disconnect(): void {
    clearTimeout(retry);
    source?.close();
  }

  function reconnectLater(): void {
    disconnect();
    retry = setTimeout(connect, reconnectDelay);
  }

  async function connect(): Promise<void> {
    if (signal.aborted) return;
    try {
      await media.renew();
    } catch {
      follower.isOffline.set(true);
      reconnectLater();
      return;
    }
    disconnect();
    follower.isOffline.set(false);
    if (document.hidden || signal.aborted) return;
    source = new EventSource(media.events());
    source.onopen = follower.onOpen;
    source.onmessage = (message: MessageEvent<string>) =>
      follower.onEvent(JSON.parse(message.data) as ServerEvent);
    source.onerror = reconnectLater;
  }

  const renewal = setInterval(connect, renewalInterval);
  document.addEventListener("visibilitychange", () => (document.hidden ? disconnect() : connect()), {
    signal,
  });
  addEventListener("online", connect, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(renewal);
    disconnect();
  });
  void connect();
}
