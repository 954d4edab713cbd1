import type { User } from "../generated/swift";
import type { SavedSignIn } from "./account";
import { Catalog } from "./catalog";
import { Core } from "./core";
import { followEvents } from "./events";
import { MediaAddresses } from "./media";
import { Player } from "./player";
import type { Server } from "./server";
import { Store } from "./store";

/** Everything that belongs to one user on one server. */
export class Session {
  readonly catalog: Catalog;
  readonly player: Player;
  private readonly lifetime = new AbortController();

  private constructor(
    readonly user: User,
    readonly server: Server,
    readonly media: MediaAddresses,
    private readonly store: Store,
    core: Core,
  ) {
    const { signal } = this.lifetime;
    this.catalog = new Catalog(server, store, user.isOwner);
    this.player = new Player(core, server, media, store, signal);
    followEvents(media, this.catalog, signal);
  }

  static async open(saved: SavedSignIn, server: Server, core: WebAssembly.Module): Promise<Session> {
    const store = new Store(`earshot/${saved.serverID}/${saved.user.id}`);
    const media = await MediaAddresses.open(server, store);
    const session = new Session(saved.user, server, media, store, await Core.start(core));
    await session.player.restore();
    return session;
  }

  /** Stops the sound and every connection. */
  close(): void {
    this.lifetime.abort();
  }

  /** Removes what the device has kept for this user. */
  erase(): Promise<void> {
    return this.store.clear();
  }
}
