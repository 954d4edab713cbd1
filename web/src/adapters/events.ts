import type { ServerEvent } from "../generated/swift";
import type { Catalog } from "./catalog";
import type { MediaAddresses } from "./media";

const reconnectDelay = 3000;
/** Well within the day that a media token is sure to last. */
const renewalInterval = 60 * 60 * 1000;

/**
 * Passes the server's news to the catalog until `signal` aborts, and keeps the media token fresh.
 *
 * Only a visible page holds a stream, because a browser allows six connections to a server in all.
 */
export function followEvents(media: MediaAddresses, catalog: Catalog, signal: AbortSignal): void {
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
      catalog.isOffline.set(true);
      reconnectLater();
      return;
    }
    disconnect();
    catalog.isOffline.set(false);
    if (document.hidden || signal.aborted) return;
    source = new EventSource(media.events());
    source.onopen = () => catalog.refresh();
    source.onmessage = (message: MessageEvent<string>) =>
      catalog.apply(JSON.parse(message.data) as ServerEvent);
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
