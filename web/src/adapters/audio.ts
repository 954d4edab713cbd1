import type { AudioCommand, AudioFormat, AudioReport, Fault, Load } from "../generated/swift";
import type { MediaAddresses } from "./media";
import { RequestError } from "./server";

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

export function faultOf({ code }: RequestError): Fault {
  const faults: Partial<Record<RequestError["code"], Fault>> = {
    offline: "offline",
    notFound: "missing",
    fileMissing: "missing",
    audioChanged: "changed",
    cannotConvert: "undecodable",
  };
  return faults[code] ?? "server";
}

/** Plays through one plain, reused element: the only way that goes on while a phone is locked. */
export class AudioOutput {
  private readonly element = document.body.appendChild(new Audio());
  private current: Load | undefined;
  private next: Load | undefined;
  /** Where to go, in milliseconds, once the element knows enough to seek. */
  private pendingPosition: number | undefined;
  private preparation: AbortController | undefined;

  constructor(
    private readonly media: MediaAddresses,
    private readonly onReport: (report: AudioReport, token: number) => void,
    signal: AbortSignal,
  ) {
    const { element } = this;
    const on = (name: keyof HTMLMediaElementEventMap, handle: () => unknown): void =>
      element.addEventListener(name, handle, { signal });

    // Events arrive late, so each is checked against what the element says now.
    on("playing", () => !element.paused && this.report({ type: "playing" }));
    on("pause", () => element.paused && !element.ended && !element.error && this.report({ type: "paused" }));
    on("waiting", () => this.report({ type: "waiting" }));
    on("loadedmetadata", () => this.seek(this.pendingPosition));
    on("timeupdate", () => this.reportPosition());
    on("ended", () => this.goOn());
    on("error", () => this.diagnose());
    signal.addEventListener("abort", () => this.close());
  }

  playable(): AudioFormat[] {
    return mediaTypes.filter(([, type]) => this.element.canPlayType(type) !== "").map(([format]) => format);
  }

  perform(command: AudioCommand): void {
    switch (command.type) {
      case "load":
        this.load(command.load, command.position);
        break;
      case "setNext":
        this.setNext(command.load);
        break;
      case "play":
        this.play();
        break;
      case "pause":
        this.element.pause();
        break;
      case "seek":
        this.seek(command.position);
        break;
      default:
        command satisfies never;
    }
  }

  private load(load: Load, position: number): void {
    this.current = load;
    this.pendingPosition = position || undefined;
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
    this.report({ type: "progressed", position: Math.round(this.element.currentTime * 1000) });
  }

  /** A locked phone lets the next track start only from within this event. */
  private goOn(): void {
    const next = this.next;
    this.next = undefined;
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
      const response = await fetch(element.src, { headers: { Range: "bytes=0-0" }, cache: "no-store" });
      if (!response.ok) fault = faultOf(await RequestError.of(response));
    } catch {
      fault = "offline";
    }
    this.report({ type: "failed", fault }, current);
  }

  private report(report: AudioReport, load: Load | undefined = this.current): void {
    if (load) this.onReport(report, load.token);
  }

  private close(): void {
    this.preparation?.abort();
    this.element.removeAttribute("src");
    this.element.load();
    this.element.remove();
  }
}
