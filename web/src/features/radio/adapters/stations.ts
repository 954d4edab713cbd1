import type { Item, NewStation } from "../../../generated/swift";
import type { CoreDriver } from "../../../platform/core/coreDriver";
import { isLive } from "../../../platform/itemCapabilities";
import { Observable } from "../../../platform/observable";
import type { Query } from "../../../platform/server/query";
import { QueryCache } from "../../../platform/server/queryCache";
import type { Server } from "../../../platform/server/server";
import type { KeyValueStore } from "../../../platform/storage/keyValueStore";

/** A hidden page has no event stream, and its lock screen still shows the song. */
const hiddenInterval = 15_000;

/** The listener's stations, and what the one in the player is playing. */
export class Stations {
  readonly onAir = new Observable<string | undefined>(undefined);
  private readonly queries: QueryCache;
  private heard: string | undefined;

  constructor(
    private readonly server: Server,
    store: KeyValueStore,
    private readonly core: CoreDriver,
  ) {
    this.queries = new QueryCache(server, store, "stations");
  }

  start(signal: AbortSignal): void {
    const timer = setInterval(() => document.hidden && this.askSong(), hiddenInterval);
    const unsubscribe = this.core.views.subscribe(() => this.follow());
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      unsubscribe();
    });
  }

  favourites(): Query<Item[]> {
    return this.queries.get("favourites", () => this.server.call("stations", {}));
  }

  async add(station: NewStation): Promise<Item> {
    const item = await this.server.call("addStation", {}, station);
    this.show(item, true);
    return item;
  }

  async setFavourite(item: Item, isFavourite: boolean): Promise<void> {
    await this.server.call(isFavourite ? "keepStation" : "dropStation", { item: item.id });
    this.show(item, isFavourite);
  }

  refresh(): void {
    this.queries.refresh();
    void this.askSong();
  }

  private show(item: Item, isFavourite: boolean): void {
    const others = (this.favourites().get().data ?? []).filter(({ id }) => id !== item.id);
    this.favourites().put(isFavourite ? [item, ...others] : others);
  }

  private follow(): void {
    const { item, status } = this.core.views.get().player;
    const heard = isLive(item) && status !== "paused" ? item?.id : undefined;
    if (heard === this.heard) return;
    this.heard = heard;
    this.onAir.set(undefined);
  }

  async askSong(): Promise<void> {
    const item = this.heard;
    if (!item) return;
    const answer = await this.server
      .call("onAir", { item }, undefined, { triesOnce: true })
      .catch(() => undefined);
    if (answer && item === this.heard) this.onAir.set(answer.song);
  }
}
