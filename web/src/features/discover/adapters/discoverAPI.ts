import type {
  ArtistBiography,
  Discovery,
  NewReleases,
  OutsideAlbumContents,
  OutsideService,
  OwnerContact,
  Scrobbling,
  ServiceSetup,
} from "../../../generated/swift";
import { spokenLanguage } from "../../../platform/browser/language";
import type { Query } from "../../../platform/server/query";
import { QueryCache } from "../../../platform/server/queryCache";
import type { ParametersOf, ReplyOf, Server } from "../../../platform/server/server";
import type { KeyValueStore } from "../../../platform/storage/keyValueStore";

export type OutsideList = "outsideSongs" | "outsideAlbums" | "searchStations";

/** The server has tried again already, and a slow service is no sign of a tunnel. */
const once = { triesOnce: true };

/** What the outside services offer, and how they are set up. */
export class DiscoverAPI {
  private readonly queries: QueryCache;
  private suggesting = new AbortController();

  constructor(
    private readonly server: Server,
    store: KeyValueStore,
  ) {
    this.queries = new QueryCache(server, store, "discover");
  }

  status(): Query<Discovery> {
    return this.queries.get("status", () => this.server.call("discovery", {}));
  }

  newReleases(): Query<NewReleases> {
    return this.queries.get("releases", () => this.server.call("newReleases", {}, undefined, once));
  }

  album(album: string): Query<OutsideAlbumContents> {
    return this.queries.get(`album/${album}`, () =>
      this.server.call("outsideAlbum", { album }, undefined, once),
    );
  }

  hotSearches(): Query<string[]> {
    return this.queries.get("hot", () => this.server.call("hotSearches", {}, undefined, once));
  }

  /** Ends the request before it. */
  suggestions(q: string): Promise<string[]> {
    this.suggesting.abort();
    this.suggesting = new AbortController();
    return this.server.call("outsideSuggestions", { q }, undefined, {
      ...once,
      signal: this.suggesting.signal,
    });
  }

  page<Name extends OutsideList>(
    name: Name,
    query: ParametersOf<Name>,
    signal: AbortSignal,
  ): Promise<ReplyOf<Name>> {
    return this.server.call(name, query, undefined, { ...once, signal });
  }

  setups(): Query<ServiceSetup[]> {
    return this.queries.get("setups", () => this.server.call("serviceSetups", {}));
  }

  contact(): Query<OwnerContact> {
    return this.queries.get("contact", () => this.server.call("ownerContact", {}));
  }

  async saveContact(contact: OwnerContact): Promise<void> {
    this.contact().put(await this.server.call("saveOwnerContact", {}, contact));
  }

  async test(setup: ServiceSetup): Promise<void> {
    await this.server.call("testService", {}, setup);
  }

  async save(setup: ServiceSetup): Promise<void> {
    this.note(await this.server.call("saveServiceSetup", {}, setup));
  }

  async disconnect(service: OutsideService): Promise<void> {
    this.note(await this.server.call("disconnectService", { service }));
  }

  scrobbling(): Query<Scrobbling> {
    return this.queries.get("scrobbling", () => this.server.call("scrobbling", {}));
  }

  async scrobble(token: string | undefined): Promise<void> {
    if (token === undefined) await this.server.call("disconnectScrobbling", {});
    else await this.server.call("connectScrobbling", {}, { token });
    this.scrobbling().put(await this.server.call("scrobbling", {}));
  }

  /** It is not kept on the device, where a request for access would outlive the server's. */
  lastFMScrobbling(): Query<Scrobbling> {
    return this.queries.get("lastFM", () => this.server.call("lastFMScrobbling", {}), true);
  }

  async requestLastFMApproval(): Promise<void> {
    this.lastFMScrobbling().put(await this.server.call("requestLastFMApproval", {}));
  }

  async connectLastFM(): Promise<void> {
    try {
      this.lastFMScrobbling().put(await this.server.call("connectLastFM", {}));
    } catch (cause) {
      // The request for access may have expired.
      this.lastFMScrobbling().refresh();
      throw cause;
    }
  }

  async disconnectLastFM(): Promise<void> {
    await this.server.call("disconnectLastFM", {});
    this.lastFMScrobbling().put(await this.server.call("lastFMScrobbling", {}));
  }

  biography(artist: string): Query<ArtistBiography> {
    return this.queries.get(`biography/${spokenLanguage}/${artist}`, () =>
      this.server.call("artistBiography", { artist, language: spokenLanguage }, undefined, once),
    );
  }

  refresh(): void {
    this.queries.refresh();
  }

  private note(saved: ServiceSetup): void {
    const all = this.setups().get().data ?? [];
    this.setups().put(all.map((setup) => (setup.service === saved.service ? saved : setup)));
    this.status().refresh();
  }
}
