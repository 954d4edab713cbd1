import {
  type EventStreamEffect,
  type EventStreamEvent,
  type Job,
  type ServerData,
  type ServerEvent,
  serverEventKinds,
} from "../../generated/swift";
import type { MediaAddresses } from "./mediaAddresses";
import { RequestError } from "./requestError";

/** Well within the day that a media token is sure to last. */
const renewalInterval = 60 * 60 * 1000;

interface Handlers {
  send: (event: EventStreamEvent) => void;
  refresh: (data: ServerData) => void;
  /** The one kind of event that brings its news with it. */
  showJob: (job: Job) => void;
}

/** Performs the effects of the core's event stream, and keeps the media token fresh. It decides nothing. */
export class EventStream {
  /** Ends the stream that is open, or being opened. */
  private connection = new AbortController();

  constructor(
    private readonly media: MediaAddresses,
    private readonly handlers: Handlers,
  ) {}

  start(signal: AbortSignal): void {
    if (signal.aborted) return;
    const { send } = this.handlers;
    const reportVisibility = (): void => send({ type: "visibilityChanged", isVisible: !document.hidden });
    document.addEventListener("visibilitychange", reportVisibility, { signal });
    addEventListener("online", () => send({ type: "reopen" }), { signal });
    const renewal = setInterval(() => this.renewToken(), renewalInterval);
    signal.addEventListener("abort", () => {
      clearInterval(renewal);
      this.connection.abort();
    });
    reportVisibility();
    if (document.hidden) this.renewToken();
  }

  perform(effect: EventStreamEffect): void {
    switch (effect.type) {
      case "open":
        void this.open();
        break;
      case "close":
        this.connection.abort();
        break;
      case "refresh":
        this.handlers.refresh(effect.data);
        break;
    }
  }

  /** Opening a stream renews the token, but a hidden page may hold none. */
  private renewToken(): void {
    if (document.hidden) this.media.renew().catch(RequestError.reportIfUnexpected);
    this.handlers.send({ type: "reopen" });
  }

  private async open(): Promise<void> {
    this.connection.abort();
    this.connection = new AbortController();
    const { signal } = this.connection;
    try {
      await this.media.renew();
    } catch (cause) {
      const type = RequestError.from(cause).code === "unexpected" ? "dropped" : "unreachable";
      if (!signal.aborted) this.handlers.send({ type });
      return;
    }
    if (!signal.aborted) this.listen(signal);
  }

  private listen(signal: AbortSignal): void {
    const { send, showJob } = this.handlers;
    const source = new EventSource(this.media.events());
    signal.addEventListener("abort", () => source.close());
    source.onopen = () => send({ type: "opened" });
    source.onmessage = (message: MessageEvent<string>) => {
      const { kind, job }: ServerEvent = JSON.parse(message.data);
      if (job) showJob(job);
      // A later server may send a kind that this app does not know.
      if (serverEventKinds.includes(kind)) send({ type: "received", kind });
    };
    source.onerror = () => {
      this.media.reverify();
      send({ type: "dropped" });
    };
  }
}
