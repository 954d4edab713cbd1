import { BufferedTrack } from "./bufferedTrack";
import { Timeline } from "./timeline";

/** What is kept in the browser's buffer: so many seconds, or fewer if they would take more bytes than these. */
const ahead = { seconds: 60, bytes: 6 << 20 };
const behind = { seconds: 20, bytes: 2 << 20 };
/** The browser decodes up to this many seconds early, so what is nearer than that can no longer be changed. */
const decodeAhead = 1;

interface FeederHost {
  /** Where the element is on the timeline, or is about to go. */
  playhead(): number;
  /** The current track cannot be fed any further. */
  fail(): void;
}

/**
 * Keeps an element supplied with the current track and, joined to its last sample, the next. Times are seconds.
 *
 * When the next cannot be joined, the element is left to end, as it does with a plain address.
 */
export class GaplessFeeder {
  private readonly timeline: Timeline;
  private current: BufferedTrack;
  private nextAddress: (() => string) | undefined;
  /** Made once the current track has been appended to its end. */
  private next: BufferedTrack | undefined;
  /** From where the timeline is to be cleared before anything else is done. */
  private staleFrom: number | undefined;
  private clearedUpTo = 0;
  /** After a failure, the next try waits until no more than this is left to play. */
  private retryMargin = Number.POSITIVE_INFINITY;
  private step = new AbortController();
  private wake: (() => void) | undefined;
  private isClosed = false;

  constructor(
    element: HTMLMediaElement,
    address: () => string,
    position: number,
    private readonly host: FeederHost,
  ) {
    this.timeline = new Timeline(element);
    this.current = new BufferedTrack(address, 0, position);
    queueMicrotask(() => this.run().catch(() => this.isClosed || host.fail()));
  }

  /** Where the current track starts on the timeline. */
  get start(): number {
    return this.current.start;
  }

  get end(): number | undefined {
    return this.current.end;
  }

  /** Where the next track takes over, once some of it may be there. */
  get join(): number | undefined {
    return this.next?.end === undefined ? undefined : this.next.start;
  }

  setNext(address: (() => string) | undefined): void {
    // By now the decoder may have the old track's start, or the news that nothing follows.
    const isSettled = this.timeline.isEnded || this.join !== undefined;
    const isTooLate = isSettled && this.host.playhead() > (this.end ?? 0) - decodeAhead;
    this.nextAddress = isTooLate ? undefined : address;
    if (this.next) this.discard(this.next.start);
    if (this.nextAddress) this.timeline.reopen();
    this.wake?.();
  }

  /** Makes the next track the current one. */
  takeOver(): void {
    this.current = this.next ?? this.current;
    this.next = undefined;
    this.nextAddress = undefined;
  }

  /** To be called whenever the playhead has moved. */
  proceed(): void {
    this.wake?.();
  }

  /** To be called when the playhead has jumped or run dry. Starts afresh from there, unless it is provided for. */
  follow(): void {
    const time = this.host.playhead();
    const isHeld = this.staleFrom !== 0 && this.timeline.holds(time);
    if (!isHeld && !this.current.isAbout(time) && !this.next?.isAbout(time)) {
      this.current.restart(time);
      this.clearedUpTo = 0;
      this.discard(0);
    }
    this.wake?.();
  }

  close(): void {
    this.isClosed = true;
    this.current.stop();
    this.discard(0);
    this.wake?.();
  }

  /** Gives up the next track, the step that is under way, and the timeline from this time on. */
  private discard(from: number): void {
    this.step.abort();
    this.next?.stop();
    this.step = new AbortController();
    this.next = undefined;
    this.staleFrom = Math.min(from, this.staleFrom ?? from);
    this.retryMargin = Number.POSITIVE_INFINITY;
  }

  private async run(): Promise<void> {
    while (!this.isClosed) {
      const work = this.nextWork();
      await (work ?? new Promise<void>((resolve) => (this.wake = resolve)));
    }
  }

  /** Starts whatever is most due. */
  private nextWork(): Promise<void> | undefined {
    const { timeline, current, staleFrom } = this;
    if (staleFrom !== undefined) {
      this.staleFrom = undefined;
      return timeline.remove(staleFrom, Number.POSITIVE_INFINITY);
    }

    if (current.isComplete && this.nextAddress)
      this.next ??= new BufferedTrack(this.nextAddress, current.reached);
    const track = this.next ?? current;
    const bytesPerSecond = Math.max(current.bytesPerSecond, track.bytesPerSecond);
    const allowed = ({ seconds, bytes }: typeof ahead): number => Math.min(seconds, bytes / bytesPerSecond);
    const playhead = this.host.playhead();

    if (playhead - this.clearedUpTo > allowed(behind) + decodeAhead) {
      this.clearedUpTo = playhead - Math.max(allowed(behind) / 2, decodeAhead / 2);
      return timeline.remove(0, this.clearedUpTo);
    }
    if (track.isComplete) {
      if (track === current) timeline.end();
      return undefined;
    }
    const isDue = track.reached - playhead <= Math.min(allowed(ahead), this.retryMargin);
    return isDue ? this.advance(track) : undefined;
  }

  /** While there is still something to play, a failure is tried again each time that half of it has gone. */
  private async advance(track: BufferedTrack): Promise<void> {
    const { signal } = this.step;
    try {
      await track.advance(this.timeline, signal);
      this.retryMargin = Number.POSITIVE_INFINITY;
    } catch (error) {
      if (signal.aborted) return;
      track.stop();
      const left = track.reached - this.host.playhead();
      if (left > 2 * decodeAhead) this.retryMargin = left / 2;
      else if (track === this.next) this.setNext(undefined);
      else throw error;
    }
  }
}
