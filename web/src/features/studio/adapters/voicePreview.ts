import type { SpokenLanguage } from "../../../generated/swift";
import { Observable } from "../../../platform/observable";
import type { MediaAddresses } from "../../../platform/server/mediaAddresses";

export interface Sample {
  voice: string;
  status: "loading" | "playing" | "failed";
}

/** Plays a sentence in one voice at a time. */
export class VoicePreview {
  readonly current = new Observable<Sample | undefined>(undefined);
  private element: HTMLAudioElement | undefined;

  constructor(
    private readonly media: MediaAddresses,
    private readonly pausePlayer: () => void,
  ) {}

  play(voice: string, language: SpokenLanguage): void {
    this.stop();
    this.pausePlayer();
    const element = new Audio(this.media.voiceSample(voice, language));
    const report = (status?: Sample["status"]): void => {
      if (this.element === element) this.current.set(status && { voice, status });
    };
    this.element = element;
    element.onended = () => report();
    report("loading");
    element.play().then(
      () => report("playing"),
      () => report("failed"),
    );
  }

  readonly stop = (): void => {
    this.element?.pause();
    this.element = undefined;
    this.current.set(undefined);
  };
}
