import type {
  AudioCommand,
  AudioFormat,
  AudioReport,
  Decoders,
  Fault,
  Load,
  PlayerEvent,
  Volume,
} from "../generated/swift";
import type { MediaAddresses } from "./media";
import { Remote } from "./remote";
import { faultOf, RequestError } from "./server";

const diagnosisPatience = 5000;

/** How to ask a browser about each format that some browser can play. */
const mediaTypes: [AudioFormat, string][] = [
  ["mp3", "audio/mpeg"],
  ["flac", "audio/flac"],
  ["aac", 'audio/mp4; codecs="mp4a.40.2"'],
  ["alac", 'audio/mp4; codecs="alac"'],
  ["vorbis", 'audio/ogg; codecs="vorbis"'],
  ["opus", 'audio/ogg; codecs="opus"'],
  ["wav", "audio/wav"],
  ["aiff", "audio/aiff"],
];

export function decoders(): Decoders {
  const element = new Audio();
  const playable = mediaTypes.filter(([, type]) => element.canPlayType(type) !== "");
  return { formats: playable.map(([format]) => format) };
}

/** An iPhone ignores a new volume, and some versions pretend for a moment that they have not. */
export async function canSetVolume(): Promise<boolean> {
  const element = Object.assign(new Audio(), { volume: 0.5 });
  if (CSS.supports("selector(:volume-locked)") && element.matches(":volume-locked")) return false;
  await new Promise((resolve) => setTimeout(resolve));
  return element.volume === 0.5;
}

/** Squaring the slider makes equal steps sound about equal. */
function amplitude({ percent, gain }: Volume): number {
  return (percent / 100) ** 2 * 10 ** (gain / 2000);
}

/** Plays through one plain, reused element: the only way that goes on while a phone is locked. */
export class AudioOutput {
  private readonly element = document.body.appendChild(new Audio());
  readonly remote: Remote;
  /** Whether it was last told to play. */
  private isAskedToPlay = false;
  private current: Load | undefined;
  private next: Load | undefined;
  /** Where to go, in milliseconds, once the element knows enough to seek. */
  private pendingPosition: number | undefined;
  private preparation: AbortController | undefined;

  constructor(
    private readonly media: MediaAddresses,
    private readonly send: (event: PlayerEvent) => void,
    signal: AbortSignal,
  ) {
    const { element } = this;
    this.remote = new Remote(element, signal);
    const on = (name: keyof HTMLMediaElementEventMap, handle: () => unknown): void =>
      element.addEventListener(name, handle, { signal });

    // Events arrive late, so each is checked against what the element says now.
    on("playing", () => !element.paused && this.report({ type: "playing" }));
    on("pause", () => element.paused && !element.ended && !element.error && this.report({ type: "paused" }));
    // The remote control of an AirPlay receiver goes straight to the element.
    on("play", () => !element.paused && !this.isAskedToPlay && send({ type: "play" }));
    on("waiting", () => !element.paused && this.report({ type: "waiting" }));
    on("loadedmetadata", () => this.seek(this.pendingPosition));
    on("timeupdate", () => this.reportPosition());
    on("ended", () => this.goOn());
    on("error", () => this.diagnose());
    signal.addEventListener("abort", () => this.close());
  }

  perform(command: AudioCommand): void {
    switch (command.type) {
      case "load":
        this.load(command.load, command.position);
        break;
      case "setNext":
        this.setNext(command.load);
        break;
      case "prime":
        // Any call within a tap lets the element play later. One that has played is allowed already.
        if (!this.current) this.element.load();
        break;
      case "play":
        this.play();
        break;
      case "pause":
        this.isAskedToPlay = false;
        this.element.pause();
        break;
      case "seek":
        this.seek(command.position);
        break;
      case "setVolume":
        this.element.volume = amplitude(command.volume);
        break;
      default:
        command satisfies never;
    }
  }

  private load(load: Load, position: number): void {
    [this.current, this.next, this.isAskedToPlay] = [load, undefined, false];
    this.pendingPosition = position - (load.fadeStart ?? 0) || undefined;
    this.element.src = this.media.audio(load);
  }

  private setNext(load: Load | undefined): void {
    this.next = load;
    this.preparation?.abort();
    if (!load || load.profile === "original") return;
    // Has the server convert it ahead of time. If that fails, playing it will fail too, and say why.
    this.preparation = new AbortController();
    fetch(this.media.audio(load), { method: "HEAD", signal: this.preparation.signal }).catch(() => undefined);
  }

  private play(): void {
    const load = this.current;
    this.isAskedToPlay = true;
    this.element.play().catch((error: DOMException) => {
      // Any other refusal comes with an event of its own.
      if (error.name === "NotAllowedError") this.report({ type: "paused" }, load);
    });
  }

  private seek(position: number | undefined): void {
    const canSeek = this.element.readyState >= HTMLMediaElement.HAVE_METADATA;
    this.pendingPosition = canSeek ? undefined : position;
    if (canSeek && position !== undefined) this.element.currentTime = position / 1000;
  }

  private reportPosition(): void {
    if (this.pendingPosition !== undefined || this.element.seeking) return;
    const position = Math.round(this.element.currentTime * 1000) + (this.current?.fadeStart ?? 0);
    this.report({ type: "progressed", position });
  }

  /** A locked phone lets the next track start only from within this event. */
  private goOn(): void {
    const { next } = this;
    if (next) {
      this.load(next, 0);
      this.play();
    }
    this.report({ type: next ? "tookOver" : "finished" });
  }

  /** The element does not say what the server answered, so this asks again. */
  private async diagnose(): Promise<void> {
    const { current, element } = this;
    let fault: Fault = element.error?.code === MediaError.MEDIA_ERR_NETWORK ? "offline" : "undecodable";
    try {
      const response = await fetch(current ? this.media.direct(current) : element.src, {
        headers: { Range: "bytes=0-0" },
        cache: "no-store",
        signal: AbortSignal.timeout(diagnosisPatience),
      });
      if (!response.ok) fault = faultOf(await RequestError.of(response));
    } catch {
      fault = "offline";
    }
    this.report({ type: "failed", fault }, current);
  }

  private report(report: AudioReport, load: Load | undefined = this.current): void {
    if (load) this.send({ type: "report", report, token: load.token });
  }

  private close(): void {
    this.preparation?.abort();
    this.element.removeAttribute("src");
    this.element.load();
    this.element.remove();
  }
}
