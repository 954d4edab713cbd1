import type { CoreEffect, CoreEvent, PlayerView, Snapshot, UpNextView } from "../generated/swift";
import { AudioOutput, faultOf } from "./audio";
import type { Core } from "./core";
import type { MediaAddresses } from "./media";
import { showOnLockScreen } from "./mediaSession";
import { Observable } from "./observable";
import { Search } from "./search";
import { RequestError, type Server } from "./server";
import type { Store } from "./store";

const snapshotKey = "snapshot";

/** Sends events to the core, publishes its views and performs its effects. It decides nothing. */
export class Player {
  readonly view = new Observable<PlayerView>({ status: "idle", canSeek: false, hasNext: false });
  readonly upNext = new Observable<UpNextView>({ entries: [], more: 0 });
  /** Apart from the views, so that the clock redraws only what shows it. */
  readonly position = new Observable(0);
  readonly search: Search;
  private readonly output: AudioOutput;

  constructor(
    private readonly core: Core,
    private readonly server: Server,
    media: MediaAddresses,
    private readonly store: Store,
    private readonly signal: AbortSignal,
  ) {
    this.search = new Search((event) => this.send({ type: "search", event }), server, store);
    this.output = new AudioOutput(
      media,
      (report, token) => this.send({ type: "report", report, token }),
      signal,
    );
    this.send({
      type: "launch",
      seed: Math.floor(Math.random() * 2 ** 48),
      playable: this.output.playable(),
    });
    showOnLockScreen(this, media, signal);
    document.addEventListener("visibilitychange", () => document.hidden && this.send({ type: "leaving" }), {
      signal,
    });
  }

  async restore(): Promise<void> {
    const snapshot = await this.store.get<Snapshot>(snapshotKey);
    if (snapshot) this.send({ type: "restore", snapshot });
    await this.search.restore();
  }

  send(event: CoreEvent): void {
    if (this.signal.aborted) return;
    const reply = this.core.dispatch(event);
    if (reply.error) console.error(`The core refused ${event.type}: ${reply.error}`);
    this.position.set(reply.position);
    if (reply.player) this.view.set(reply.player);
    if (reply.upNext) this.upNext.set(reply.upNext);
    if (reply.search) this.search.view.set(reply.search);
    for (const effect of reply.effects) void this.perform(effect);
  }

  /** Audio commands run before the first `await`, and so within the tap that a browser requires for them. */
  private async perform(effect: CoreEffect): Promise<void> {
    switch (effect.type) {
      case "audio":
        return this.output.perform(effect.command);
      case "save":
        return this.store.set(snapshotKey, effect.snapshot);
      case "lookUp":
        return this.lookUp(effect.item, effect.token);
      case "played":
        return this.report(effect.item, effect.play);
      case "search":
        return this.search.perform(effect.effect);
    }
  }

  private async report(item: string, id: string): Promise<void> {
    const plays = [{ id, item, playedAt: Date.now() }];
    await this.server.call("addPlays", {}, { plays }).catch((error: unknown) => console.warn(error));
  }

  private async lookUp(item: string, token: number): Promise<void> {
    try {
      this.send({ type: "found", item: await this.server.call("item", { item }), token });
    } catch (cause) {
      this.send({
        type: "report",
        report: { type: "failed", fault: faultOf(RequestError.from(cause)) },
        token,
      });
    }
  }
}
