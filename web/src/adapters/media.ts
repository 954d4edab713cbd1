import type { ArtworkSize, Load } from "../generated/swift";
import { Observable } from "./observable";
import type { Server } from "./server";
import type { Store } from "./store";

const tokenKey = "mediaToken";

/** The addresses that a browser fetches by itself, which carry a media token in place of a header. */
export class MediaAddresses {
  private constructor(
    private readonly server: Server,
    private readonly store: Store,
    readonly token: Observable<string | undefined>,
  ) {}

  /** Starts from the last token, so that covers in the browser's cache show with no network. */
  static async open(server: Server, store: Store): Promise<MediaAddresses> {
    return new MediaAddresses(server, store, new Observable(await store.get<string>(tokenKey)));
  }

  async renew(): Promise<void> {
    const { token } = await this.server.call("mediaToken", {});
    if (token === this.token.get()) return;
    this.token.set(token);
    await this.store.set(tokenKey, token);
  }

  artwork(artwork: string, size: ArtworkSize): string {
    return this.server.url("artwork", { artwork, size }, this.token.get());
  }

  audio({ item, profile }: Load): string {
    return this.server.url("audio", { item: item.id, version: item.audioVersion, profile }, this.token.get());
  }

  events(): string {
    return this.server.url("events", {}, this.token.get());
  }
}
