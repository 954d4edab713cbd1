import type { Entry, ListenerEffect, ListenerEvent, ListenerViews } from "../../generated/swift";
import { Observable } from "../observable";
import type { Core } from "./core";
import { patched } from "./patch";

/** The core gives every view in its first reply, but for the playlists, which it has to be told. */
export type Views = Required<Omit<ListenerViews, "playlists" | "playlistPage">> &
  Pick<ListenerViews, "playlists"> & { playlistPage: { playlist?: string; entries?: Entry[] } };

type EffectOf<Type> = Extract<ListenerEffect, { type: Type }>;
export type EffectHandlers = {
  [Type in Exclude<ListenerEffect["type"], "wake">]: (effect: EffectOf<Type>) => unknown;
};

/** Sends events to the core, publishes its views and hands out its effects. It decides nothing. */
export class CoreDriver {
  readonly views: Observable<Views>;
  /** These two are apart from the views, so that the clock redraws only what shows it. */
  readonly position = new Observable(0);
  readonly lyricsLine = new Observable<number | undefined>(undefined);
  private wakeTimer: number | undefined;

  constructor(
    private readonly core: Core,
    launch: Extract<ListenerEvent, { type: "launch" }>,
    private readonly effectHandlers: EffectHandlers,
    private readonly signal: AbortSignal,
  ) {
    this.views = new Observable(core.dispatch({ now: Date.now(), event: launch }).views as Views);
  }

  /** Effects are performed before it returns, and so within the tap that a browser requires for sound. */
  readonly send = (event: ListenerEvent): void => {
    if (this.signal.aborted) return;
    const { effects, position, line, views, error } = this.core.dispatch({ now: Date.now(), event });
    if (error) console.error(`The core refused ${event.type}: ${error}`);
    this.position.set(position);
    this.lyricsLine.set(line);
    if (Object.keys(views).length > 0) this.publish(views);
    for (const effect of effects) this.perform(effect);
  };

  private publish({ playlistPage: page, ...others }: ListenerViews): void {
    const old = this.views.get();
    const entries = page?.entries && patched(old.playlistPage.entries ?? [], page.entries);
    this.views.set({ ...old, ...others, playlistPage: page ? { ...page, entries } : old.playlistPage });
  }

  private perform(effect: ListenerEffect): void {
    if (effect.type === "wake") {
      clearTimeout(this.wakeTimer);
      this.wakeTimer = setTimeout(() => this.send({ type: "woke" }), effect.milliseconds);
    } else {
      (this.effectHandlers[effect.type] as (effect: ListenerEffect) => unknown)(effect);
    }
  }
}
