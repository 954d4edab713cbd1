import type { Item, Load } from "../generated/swift";
import type { Server } from "./server";
import type { Store } from "./store";

const tokenKey = "mediaToken";

/** The addresses that a browser fetches by itself, which carry a media token in place of a header. */
export class MediaAddresses {
  private constructor(
    private readonly server: Server,
    private readonly store: Store,
    private token: string | undefined,
  ) {}

  /** Starts from the last token, so that a tap can play before the server has answered. */
  static async open(server: Server, store: Store): Promise<MediaAddresses> {
    return new MediaAddresses(server, store, await store.get<string>(tokenKey));
  }

  async renew(): Promise<void> {
    const { token } = await this.server.call("mediaToken", {});
    if (token === this.token) return;
    this.token = token;
    await this.store.set(tokenKey, token);
  }

  audio({ item, profile, fadeStart }: Load): string {
    if (fadeStart !== undefined) return this.fade(item, fadeStart);
    return this.server.url("audio", { item: item.id, version: item.audioVersion, profile }, this.token);
  }

  direct(load: Load): string {
    return this.audio(load);
  }

  fade(item: Item, start: number): string {
    return this.server.url("fade", { item: item.id, version: item.audioVersion, start }, this.token);
  }

  events(): string {
    return this.server.url("events", {}, this.token);
  }
}
