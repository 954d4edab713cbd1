import type { CoreEffect, CoreEvent, CoreViews, Entry } from "../../generated/swift";
import { Observable } from "../observable";
import type { Core } from "./core";
import { patched } from "./patch";

/** The core gives every view in its first reply, but for the playlists, which it has to be told. */
export type Views = Required<Omit<CoreViews, "playlists" | "playlistPage">> &
  Pick<CoreViews, "playlists"> & { playlistPage: { playlist?: string; entries?: Entry[] } };

type EffectOf<Type> = Extract<CoreEffect, { type: Type }>;
export type EffectHandlers = {
  [Type in Exclude<CoreEffect["type"], "wake">]: (effect: EffectOf<Type>) => unknown;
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
    launch: Extract<CoreEvent, { type: "launch" }>,
    private readonly effectHandlers: EffectHandlers,
    private readonly signal: AbortSignal,
  ) {
    this.views = new Observable(core.dispatch({ now: Date.now(), event: launch }).views as Views);
  }

  /** Effects are performed before it returns, and so within the tap that a browser requires for sound. */
  readonly send = (event: CoreEvent): void => {
    if (this.signal.aborted) return;
    const { effects, position, line, views, error } = this.core.dispatch({ now: Date.now(), event });
    if (error) console.error(`The core refused ${event.type}: ${error}`);
    this.position.set(position);
    this.lyricsLine.set(line);
    if (Object.keys(views).length > 0) this.publish(views);
    for (const effect of effects) this.perform(effect);
  };

  private publish({ playlistPage: page, ...others }: CoreViews): void {
    const old = this.views.get();
    const entries = page?.entries && patched(old.playlistPage.entries ?? [], page.entries);
    this.views.set({ ...old, ...others, playlistPage: page ? { ...page, entries } : old.playlistPage });
  }

  private perform(effect: CoreEffect): void {
    if (effect.type === "wake") {
      clearTimeout(this.wakeTimer);
      this.wakeTimer = setTimeout(() => this.send({ type: "woke" }), effect.milliseconds);
    } else {
      (this.effectHandlers[effect.type] as (effect: CoreEffect) => unknown)(effect);
    }
  }
}
