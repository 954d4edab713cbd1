import { type Fragment, type Header, packetsOf, readHeader } from "./mp4";
import { RangeReader } from "./rangeReader";
import type { Timeline } from "./timeline";

/** A lossy decoder needs the packets just before a place, to be right from that place on. */
const runUp = 0.1;
/** How far into a fragment to look for it on the timeline, clear of the packets at its edges. */
const checkedAt = 0.5;
const fragmentByteLimit = 16 << 20;

/** One load's audio and its place on a timeline, and how much of it has been put there. Times are seconds. */
export class BufferedTrack {
  private readonly reader: RangeReader;
  private header: Header | undefined;
  /** The number of the fragment to append next. Unset until the header tells where `wanted` is. */
  private cursor: number | undefined;
  /** Whether the timeline was last given the fragment before the cursor, and all of it. */
  private isUnderWay = false;

  constructor(
    address: () => string,
    readonly start: number,
    /** From where it is to be appended, on the timeline. */
    private wanted = start,
  ) {
    this.reader = new RangeReader(address);
  }

  /** Unknown until the header has been read. */
  get end(): number | undefined {
    return this.header && this.start + this.header.length;
  }

  get isComplete(): boolean {
    return this.cursor !== undefined && !this.upcoming;
  }

  /** How far it has been appended. */
  get reached(): number {
    if (this.isComplete) return this.end ?? this.start;
    return this.upcoming ? this.start + Math.max(this.upcoming.start, 0) : this.wanted;
  }

  get bytesPerSecond(): number {
    const last = this.header?.fragments.at(-1);
    return last ? (last.offset + last.size) / last.end : 0;
  }

  private get upcoming(): Fragment | undefined {
    return this.cursor === undefined ? undefined : this.header?.fragments[this.cursor];
  }

  /** Whether this time is about to be appended. */
  isAbout(time: number): boolean {
    const { upcoming, start } = this;
    if (this.cursor === undefined) return Math.abs(time - this.wanted) <= runUp;
    return upcoming !== undefined && start + upcoming.start <= time && time <= start + upcoming.end + runUp;
  }

  /** Makes `advance` fail if it is waiting for bytes. */
  stop(): void {
    this.reader.stop();
    this.isUnderWay = false;
  }

  restart(time: number): void {
    this.stop();
    this.cursor = undefined;
    this.wanted = time;
  }

  /** Appends one fragment, piece by piece as it arrives. */
  async advance(timeline: Timeline, signal: AbortSignal): Promise<void> {
    const header = await this.readHeader();
    signal.throwIfAborted();
    const time = Math.min(this.wanted - this.start, header.length) - runUp;
    this.cursor ??= header.fragments.findIndex(({ end }) => end > time);
    const fragment = this.upcoming;
    if (!fragment || fragment.size > fragmentByteLimit) throw new Error("There is no such fragment.");

    if (!this.isUnderWay) await timeline.begin(header, this.start, fragment);
    signal.throwIfAborted();
    this.reader.seek(fragment.offset);
    for (let rest = fragment.size; rest > 0; ) {
      const isBare = timeline.takesBarePackets;
      const bytes = await (isBare ? this.reader.read(rest) : this.reader.readSome(rest));
      await timeline.append(isBare ? packetsOf(bytes) : bytes);
      signal.throwIfAborted();
      rest -= bytes.length;
    }
    // A browser may drop what it does not like without a word, and would then wait for ever.
    const sample = Math.max(fragment.start, 0) + checkedAt;
    if (sample + checkedAt < Math.min(fragment.end, header.length) && !timeline.holds(this.start + sample)) {
      throw new Error("The fragment was not taken.");
    }
    this.cursor += 1;
    this.isUnderWay = true;
  }

  private async readHeader(): Promise<Header> {
    if (this.header) return this.header;
    this.reader.seek(0);
    this.header = await readHeader((count) => this.reader.read(count));
    return this.header;
  }
}
