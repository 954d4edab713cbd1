import type { AudioFocusClaim, AudioFocusEvent } from "../../generated/swift";

/** Safari's, and not yet in the standard types. This is all of it that iOS exposes. */
interface AudioSession {
  type: string;
}

/** Tells the core about other tabs and plugs. Calls and other apps show only in the audio element's events. */
export class AudioFocus {
  private readonly session = (navigator as { audioSession?: AudioSession }).audioSession;
  private readonly tabs = new BroadcastChannel("earshot/sound");

  constructor(send: (event: AudioFocusEvent) => void, signal: AbortSignal) {
    this.tabs.onmessage = ({ data }: MessageEvent<AudioFocusClaim>) => send({ type: "claimed", claim: data });
    signal.addEventListener("abort", () => this.tabs.close());

    // A phone pauses by itself when it is unplugged. A desktop only lists one output less.
    const devices: MediaDevices | undefined = navigator.mediaDevices;
    const countOutputs = async (): Promise<void> => {
      const all = await devices?.enumerateDevices().catch(() => undefined);
      if (all) send({ type: "outputs", count: all.filter(({ kind }) => kind === "audiooutput").length });
    };
    devices?.addEventListener("devicechange", countOutputs, { signal });
    void countOutputs();
  }

  /** Playback ignores the mute switch. It waits for the first sound, so opening the app stops nobody's. */
  declarePlayback(): void {
    if (this.session) this.session.type = "playback";
  }

  announce(claim: AudioFocusClaim): void {
    this.tabs.postMessage(claim);
  }
}
