import type { AudioCommand, AudioLoad, AudioReport, Fault, PlayerEvent, Volume } from "../../generated/swift";
import { sleep } from "../browser/waiting";
import { forcedNetwork } from "../forcedNetwork";
import { isRelayed } from "../itemCapabilities";
import type { MediaAddresses } from "../server/mediaAddresses";
import { faultOf, overNetwork, RequestError } from "../server/requestError";
import { isJoinable } from "./audioSupport";
import { GaplessFeeder } from "./gapless/gaplessFeeder";
import { RemoteOutput } from "./remoteOutput";

const diagnosisTimeout = 5000;
/** The server has to wait for another first. */
const relayTimeout = 18_000;
/** The element's own clock ticks four times a second, so this near to a join, in seconds, a timer takes over. */
const joinNotice = 0.5;
/** A seek stops this many seconds short of a joined track's end, so that the track still ends by playing. */
const seekMargin = 0.05;
/** An element whose clock has run this many seconds since it began to wait is playing, whatever it says. */
const silentResume = 0.2;
/** An element whose clock stands this many milliseconds after a seek is waiting, whatever it says. */
const silentStall = 2000;

/** Squaring the slider makes equal steps sound about equal. */
function amplitude({ percent, gain }: Volume): number {
  return (percent / 100) ** 2 * 10 ** (gain / 2000);
}

/**
 * Plays through one reused element: the only way that goes on while a phone is locked.
 *
 * The element is fed through a MediaSource where it can be, and is otherwise given the plain address.
 */
export class AudioOutput {
  private readonly element = document.body.appendChild(new Audio());
  readonly remote: RemoteOutput;
  /** Whether it was last told to play. */
  private isAskedToPlay = false;
  /** Whether the system has paused it since it was last told to play, as for a call. */
  private isInterrupted = false;
  private current: AudioLoad | undefined;
  private next: AudioLoad | undefined;
  /**
   * Where to go, in milliseconds, once the element knows enough to seek. Until then its own clock is not believed: one
   * whose MediaSource has failed may say that it is at the end.
   */
  private pendingPosition: number | undefined;
  /** The element's time when it said that it waits, until it plays. After a seek, WebKitGTK never says that it does. */
  private waitingAt: number | undefined;
  private preparation: AbortController | undefined;
  private feeder: GaplessFeeder | undefined;
  private joinTimer: number | undefined;

  constructor(
    private readonly media: MediaAddresses,
    private readonly send: (event: PlayerEvent) => void,
    signal: AbortSignal,
  ) {
    const { element } = this;
    this.remote = new RemoteOutput(
      element,
      { address: () => this.current && media.audio(this.current), playPlainly: () => this.playPlainly() },
      signal,
    );
    const on = (name: keyof HTMLMediaElementEventMap, handle: () => unknown): void =>
      element.addEventListener(name, handle, { signal });

    // Events arrive late, so each is checked against what the element says now.
    on("playing", () => !element.paused && this.notePlaying());
    on("pause", () => this.notePause());
    on("play", () => this.notePlay());
    on("waiting", () => !element.paused && this.noteWaiting());
    on("seeking", () => this.noteSeeking());
    on("seeked", () => this.checkClockRuns());
    // It is at 0 already.
    on("loadedmetadata", () => this.seek(this.pendingPosition || undefined));
    on("durationchange", () => this.label());
    on("durationchange", () => this.measure());
    on("timeupdate", () => this.tick());
    on("seeking", () => this.feeder?.follow());
    on("waiting", () => this.feeder?.follow());
    on("ended", () => this.goOn());
    on("error", () => element.error && (this.feeder ? this.playPlainly() : this.diagnose()));
    // A page that was suspended during a call may have had no event for it.
    document.addEventListener("visibilitychange", () => this.isAskedToPlay && this.notePause(), { signal });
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
        // The element tells where it stopped only later, perhaps after a key that skips on from there.
        queueMicrotask(() => this.tick());
        break;
      case "seek":
        this.seek(command.position);
        break;
      case "setVolume":
        this.element.volume = amplitude(command.volume);
        break;
      case "setSpeed":
        // Each load goes back to the default. Browsers keep the pitch unless they are told not to.
        this.element.defaultPlaybackRate = command.percent / 100;
        this.element.playbackRate = command.percent / 100;
        break;
      default:
        command satisfies never;
    }
  }

  private noteWaiting(): void {
    this.waitingAt = this.element.currentTime;
    this.report({ type: "waiting" });
  }

  private noteSeeking(): void {
    if (this.waitingAt !== undefined) this.waitingAt = this.element.currentTime;
  }

  /** WebKitGTK may stop after a seek without any event. */
  private async checkClockRuns(): Promise<void> {
    const { element } = this;
    const { currentTime } = element;
    await sleep(silentStall);
    if (!element.paused && element.currentTime === currentTime) this.noteWaiting();
  }

  private notePlaying(): void {
    this.waitingAt = undefined;
    this.report({ type: "playing" });
  }

  private notePause(): void {
    if (!this.isPaused) return;
    this.isInterrupted ||= this.isAskedToPlay;
    this.report({ type: "paused" });
  }

  private notePlay(): void {
    if (this.element.paused) return;
    if (this.isInterrupted) {
      this.isInterrupted = false;
      this.send({ type: "focus", event: { type: "resumedBySystem" } });
    } else if (!this.isAskedToPlay) {
      // The remote control of an AirPlay receiver goes straight to the element.
      this.send({ type: "play" });
    }
  }

  private load(load: AudioLoad, position: number, isFed = isJoinable(load) && !this.remote.isInUse): void {
    this.current = load;
    this.next = undefined;
    this.isAskedToPlay = false;
    this.isInterrupted = false;
    this.waitingAt = undefined;
    this.pendingPosition = position - (load.fadeStart ?? 0);
    this.feeder?.close();
    this.feeder = undefined;
    if (isFed) {
      this.feeder = new GaplessFeeder(this.element, () => this.media.audio(load), position / 1000, {
        playhead: () => this.playhead,
        fail: () => this.playPlainly(),
      });
    } else {
      this.element.disableRemotePlayback = false;
      this.element.src = this.media.audio(load);
    }
    this.label();
  }

  /** Carries on from the same place without the MediaSource. If that fails too, `diagnose` says why. */
  private playPlainly(): void {
    if (this.current && this.feeder) this.reload(this.current, false);
  }

  private reload(current: AudioLoad, isFed?: boolean): void {
    const { next } = this;
    const isPlaying = this.isAskedToPlay && !this.isPaused;
    this.load(current, this.position, isFed);
    this.setNext(next);
    if (isPlaying) this.play();
  }

  /** Not counting an element that has failed or ended, which pauses too. */
  private get isPaused(): boolean {
    const { paused, ended, error } = this.element;
    return paused && !ended && !error;
  }

  /** In seconds on the element's timeline. */
  private get playhead(): number {
    return this.pendingPosition === undefined ? this.element.currentTime : this.pendingPosition / 1000;
  }

  /** In milliseconds from the item's start. */
  private get position(): number {
    const seconds = Math.max(this.playhead - (this.feeder?.start ?? 0), 0);
    return Math.round(seconds * 1000) + (this.current?.fadeStart ?? 0);
  }

  /** A fed element's own address and times say nothing of the track, so these show it to an inspector. */
  private label(): void {
    const { element, feeder, current } = this;
    const span = feeder &&
      current && { address: this.media.audio(current), start: feeder.start, end: feeder.end };
    if (span) element.dataset.track = JSON.stringify(span);
    else delete element.dataset.track;
  }

  private measure(): void {
    const { duration } = this.element;
    if (this.feeder || !isRelayed(this.current?.item) || !Number.isFinite(duration)) return;
    this.report({ type: "measured", length: Math.round(duration * 1000) });
  }

  private setNext(load: AudioLoad | undefined): void {
    this.next = load;
    this.feeder?.setNext(load && isJoinable(load) ? () => this.media.audio(load) : undefined);
    this.preparation?.abort();
    if (!load || load.profile === "original" || !this.media.provenToken) return;
    // Has the server convert it ahead of time. If that fails, playing it will fail too, and say why.
    this.preparation = new AbortController();
    fetch(this.media.direct(load), { method: "HEAD", signal: this.preparation.signal }).catch(
      () => undefined,
    );
  }

  private play(): void {
    const load = this.current;
    this.isAskedToPlay = true;
    this.isInterrupted = false;
    this.element.play().catch((error: DOMException) => {
      // Any other refusal comes with an event of its own.
      if (error.name === "NotAllowedError") this.report({ type: "paused" }, load);
    });
  }

  private seek(position: number | undefined): void {
    const canSeek = this.element.readyState >= HTMLMediaElement.HAVE_METADATA;
    this.pendingPosition = canSeek ? undefined : position;
    if (!canSeek || position === undefined) return;
    const { start = 0, end = Number.POSITIVE_INFINITY } = this.feeder ?? {};
    this.element.currentTime = Math.max(Math.min(start + position / 1000, end - seekMargin), start);
  }

  private tick(): void {
    const { element, feeder, next } = this;
    clearTimeout(this.joinTimer);
    if (this.pendingPosition !== undefined || element.seeking) return;
    const hasResumed = this.waitingAt !== undefined && element.currentTime > this.waitingAt + silentResume;
    if (hasResumed && !element.paused) this.notePlaying();
    const untilJoin = (feeder?.join ?? Number.POSITIVE_INFINITY) - element.currentTime;
    feeder?.proceed();
    if (feeder && next && untilJoin <= 0) {
      this.crossJoin(feeder, next);
      return;
    }
    if (untilJoin < joinNotice && this.isSounding) {
      this.joinTimer = setTimeout(() => this.tick(), untilJoin * 1000);
    }
    this.report({ type: "progressed", position: this.position });
  }

  private get isSounding(): boolean {
    return !this.element.paused && this.element.readyState >= HTMLMediaElement.HAVE_FUTURE_DATA;
  }

  /** The element plays on through a join, with no event of its own. */
  private crossJoin(feeder: GaplessFeeder, next: AudioLoad): void {
    feeder.takeOver();
    this.current = next;
    this.next = undefined;
    this.label();
    this.report({ type: "tookOver" }, next);
    if (this.current === next && this.isSounding) this.report({ type: "playing" }, next);
  }

  /** A locked phone lets the next track start only from within this event. */
  private goOn(): void {
    const next = this.next;
    if (next) {
      this.load(next, 0);
      this.play();
    }
    this.report({ type: next ? "tookOver" : "finished" });
  }

  /** The element does not say what the server answered, so this asks again. */
  private async diagnose(): Promise<void> {
    const { current, element } = this;
    if (!current) return;
    let fault: Fault = element.error?.code === MediaError.MEDIA_ERR_NETWORK ? "offline" : "undecodable";
    try {
      if (DEBUG && forcedNetwork.get() === "none")
        throw new RequestError("offline", "The network is switched off.");
      if (this.media.lacksToken(element.src)) {
        // The server may have come back since the app last tried it.
        await this.media.waitForToken(AbortSignal.timeout(diagnosisTimeout));
        if (current === this.current && element.error) this.reload(current);
        return;
      }
      if (!this.media.provenToken) throw new RequestError("offline", "The server has not proved itself.");
      const request = fetch(this.media.direct(current), {
        headers: { Range: "bytes=0-0" },
        cache: "no-store",
        signal: AbortSignal.timeout(isRelayed(current.item) ? relayTimeout : diagnosisTimeout),
      });
      const response = await overNetwork(request);
      if (response.ok) void response.body?.cancel();
      else fault = faultOf(await RequestError.of(response));
    } catch (cause) {
      fault = faultOf(RequestError.from(cause));
    }
    this.report({ type: "failed", fault }, current);
  }

  private report(report: AudioReport, load: AudioLoad | undefined = this.current): void {
    if (load) this.send({ type: "report", report, token: load.token });
  }

  private close(): void {
    this.preparation?.abort();
    this.feeder?.close();
    clearTimeout(this.joinTimer);
    this.element.removeAttribute("src");
    this.element.load();
    this.element.remove();
  }
}
