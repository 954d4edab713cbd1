import { nextEvent } from "../../browser/waiting";
import type { Codec, Fragment, Header } from "./mp4";

/** An iPhone has only the managed kind. */
const Source: typeof MediaSource | undefined =
  globalThis.MediaSource ?? (globalThis as { ManagedMediaSource?: typeof MediaSource }).ManagedMediaSource;

/**
 * Chromium takes MP3 only without a container. WebKit claims to as well, but once it has dropped a packet of
 * the encoder's delay, it drops all that follow.
 */
const bareMP3 = "audio/mpeg";
const isChromium = navigator.userAgent.includes("Chrome/");
/** Given bare MP3, Chromium drops these samples of the delay by itself. */
const mp3DecoderDelay = 529;

const mediaTypes: Record<Codec, string[]> = {
  aac: ['audio/mp4; codecs="mp4a.40.2"'],
  flac: ['audio/mp4; codecs="flac"', 'audio/mp4; codecs="fLaC"'],
  mp3: [isChromium ? bareMP3 : 'audio/mp4; codecs="mp3"'],
};

function mediaType(codec: Codec): string | undefined {
  return mediaTypes[codec].find((type) => Source?.isTypeSupported(type));
}

export function joinableCodecs(): Codec[] {
  return (["mp3", "aac", "flac"] as const).filter(mediaType);
}

/** A MediaSource on which tracks are laid end to end. Times are seconds. One call must end before the next. */
export class Timeline {
  private readonly source = new (Source ?? MediaSource)();
  private readonly opened = nextEvent(this.source, "sourceopen");
  private buffer: SourceBuffer | undefined;
  private type: string | undefined;

  constructor(element: HTMLMediaElement) {
    // The managed kind opens only on these terms.
    element.disableRemotePlayback = Source !== globalThis.MediaSource;
    const address = URL.createObjectURL(this.source);
    element.src = address;
    // A source that is replaced before it opens would otherwise be kept for ever.
    void Promise.race([
      this.opened,
      nextEvent(element, "loadstart").then(() => nextEvent(element, "emptied")),
    ]).then(() => URL.revokeObjectURL(address));
  }

  get isEnded(): boolean {
    return this.source.readyState === "ended";
  }

  /** Whether `append` wants a fragment's packets without their boxes. */
  get takesBarePackets(): boolean {
    return this.type === bareMP3;
  }

  holds(time: number): boolean {
    const ranges = this.source.readyState === "closed" ? undefined : this.buffer?.buffered;
    for (let index = 0; ranges && index < ranges.length; index++) {
      if (ranges.start(index) <= time && time <= ranges.end(index)) return true;
    }
    return false;
  }

  /** Gets ready for a track's fragments from `first` on. Its delay and padding fall outside the window. */
  async begin(header: Header, start: number, first: Fragment): Promise<void> {
    await this.opened;
    const { source } = this;
    const type = mediaType(header.codec);
    if (!type) throw new Error(`MediaSource does not take ${header.codec}.`);
    this.buffer ??= source.addSourceBuffer(type);
    const { buffer } = this;
    // Drops the half of a fragment that an interruption may have left.
    if (this.type && !this.isEnded) buffer.abort();
    if (this.type && this.type !== type) buffer.changeType(type);
    this.type = type;

    if (type === bareMP3) {
      buffer.timestampOffset =
        start + first.start + Math.min(mp3DecoderDelay / header.sampleRate, header.delay);
    } else {
      buffer.mode = "segments";
      buffer.timestampOffset = start - header.delay;
    }
    // Some browsers drop a whole packet that crosses the window's edge, if only by a rounding error.
    const end = start + header.length;
    const isPadded = (header.fragments.at(-1)?.end ?? 0) > header.length;
    buffer.appendWindowStart = 0;
    buffer.appendWindowEnd = isPadded ? end : Number.POSITIVE_INFINITY;
    buffer.appendWindowStart = header.delay > 0 ? start : 0;
    if (!(source.duration >= end)) source.duration = end;
    if (type !== bareMP3) await this.append(header.initialization);
  }

  append(bytes: Uint8Array<ArrayBuffer>): Promise<void> {
    return this.update((buffer) => buffer.appendBuffer(bytes));
  }

  async remove(from: number, to: number): Promise<void> {
    if (from < Math.min(to, this.source.duration)) await this.update((buffer) => buffer.remove(from, to));
  }

  /** Takes back `end`, so that the element waits for more. Setting any of a buffer's terms does that. */
  reopen(): void {
    if (this.buffer && this.isEnded) this.buffer.timestampOffset = 0;
  }

  /** Lets the element end where the audio does. */
  end(): void {
    if (this.source.readyState !== "open") return;
    this.buffer?.abort();
    this.source.endOfStream();
  }

  /** Bytes that cannot be decoded are reported by the element. */
  private async update(change: (buffer: SourceBuffer) => void): Promise<void> {
    if (!this.buffer) return;
    change(this.buffer);
    await nextEvent(this.buffer, "updateend");
  }
}
