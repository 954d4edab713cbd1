import type { Item, PlayerEffect, PlayerEvent, RadioRequest } from "../../../generated/swift";
import { AudioFocus } from "../../../platform/audio/audioFocus";
import { AudioOutput } from "../../../platform/audio/audioOutput";
import type { MediaAddresses } from "../../../platform/server/mediaAddresses";
import { faultOf, RequestError } from "../../../platform/server/requestError";
import type { Server } from "../../../platform/server/server";

/** Performs the effects of the core's player. It decides nothing. */
export class Player {
  readonly output: AudioOutput;
  private readonly focus: AudioFocus;

  constructor(
    readonly send: (event: PlayerEvent) => void,
    private readonly server: Server,
    private readonly media: MediaAddresses,
    signal: AbortSignal,
  ) {
    this.output = new AudioOutput(media, send, signal);
    this.focus = new AudioFocus((event) => send({ type: "focus", event }), signal);
  }

  perform(effect: PlayerEffect): void {
    switch (effect.type) {
      case "audio":
        if (effect.command.type === "play") this.focus.declarePlayback();
        this.output.perform(effect.command);
        break;
      case "claim":
        this.focus.announce(effect.claim);
        break;
      case "lookUp":
        void this.lookUp(effect.item, effect.token);
        break;
      case "prepareFade":
        void this.prepareFade(effect.item, effect.start);
        break;
      case "fetchRadio":
        void this.fetchRadio(effect, effect.token);
        break;

      default:
        effect satisfies never;
    }
  }

  private async lookUp(item: string, token: number): Promise<void> {
    try {
      this.send({ type: "found", item: await this.server.call("item", { item }), token });
    } catch (cause) {
      const fault = faultOf(RequestError.from(cause));
      this.send({ type: "report", report: { type: "failed", fault }, token });
    }
  }

  private async fetchRadio({ seed, recent }: RadioRequest, token: number): Promise<void> {
    const items = await this.server.call("libraryRadio", {}, { seed, recent }).catch(() => undefined);
    this.send({
      type: "radio",
      event: items ? { type: "answered", items, token } : { type: "failed", token },
    });
  }

  /** Without it, the timer only stops. */
  private async prepareFade(item: Item, start: number): Promise<void> {
    const response = await fetch(this.media.fade(item, start)).catch(() => undefined);
    const bytes = response?.ok && (await response.blob().catch(() => undefined));
    if (bytes) this.send({ type: "fadeIsReady", item: item.id, start });
  }
}
