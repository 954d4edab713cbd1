import type { Item, OfflineData, OfflineDataResource, SearchKeys } from "../../../generated/swift";
import { isRelayed, isSpoken } from "../../../platform/itemCapabilities";
import { unlessMissing } from "../../../platform/server/requestError";
import type { Server } from "../../../platform/server/server";
import type { KeyValueStore } from "../../../platform/storage/keyValueStore";
import type { LibraryAPI } from "../../library/adapters/libraryAPI";
import type { PodcastsAPI } from "../../podcasts/adapters/podcastsAPI";

const keysPrefix = "searchKeys/";

/** One that is only a query to keep. */
type PlainResource = Exclude<OfflineDataResource, { type: "album" | "artist" | "searchKeys" }>;

/** What a downloaded item needs besides its audio: the pages that lead to it, and its search keys. */
export class OfflineMetadata {
  /** Goes up whenever search keys are saved. */
  keysRevision = 0;

  constructor(
    private readonly server: Server,
    private readonly store: KeyValueStore,
    private readonly libraryAPI: LibraryAPI,
    private readonly podcastsAPI: PodcastsAPI,
  ) {}

  /** As it is now or, with no network, as it was when it was stored. */
  async item(item: string): Promise<Item> {
    const saved = (await this.store.get<SearchKeys>(keysPrefix + item))?.item;
    if (saved && (isRelayed(saved) || this.server.isOffline.get())) return saved;
    return (await this.server.call(isSpoken(saved) ? "episode" : "track", { item })).item;
  }

  /** Saves what the core wants kept with the item. Returns the covers that go with it. */
  async save(item: Item, { required, optional }: OfflineData): Promise<string[]> {
    const covers = await Promise.all([
      ...required.map((resource) => this.saveResource(resource)),
      ...optional.map((resource) => unlessMissing(this.saveResource(resource))),
    ]);
    return [...new Set([item.artwork, ...covers])].filter((cover) => cover !== undefined);
  }

  /** Those of items that have left the device are forgotten. */
  async searchKeys(isStored: (item: string) => boolean): Promise<SearchKeys[]> {
    const saved = await this.store.entries<SearchKeys>(keysPrefix);
    for (const [key, { item }] of saved) if (!isStored(item.id)) void this.store.delete(key);
    return saved.map(([, keys]) => keys).filter(({ item }) => isStored(item.id));
  }

  /** Returns the cover of an album or an artist. */
  private async saveResource(resource: OfflineDataResource): Promise<string | undefined> {
    switch (resource.type) {
      case "album":
        return (await this.libraryAPI.album(resource.album).keep()).artwork;
      case "artist":
        return (await this.libraryAPI.artist(resource.artist).keep()).artwork;
      case "searchKeys": {
        const keys = await this.server.call("searchKeys", { item: resource.item });
        await this.store.set(keysPrefix + resource.item, keys);
        this.keysRevision++;
        return undefined;
      }
      default:
        await this.queryFor(resource).keep();
        return undefined;
    }
  }

  private queryFor(resource: PlainResource): { keep: () => Promise<unknown> } {
    switch (resource.type) {
      case "allArtists":
        return this.libraryAPI.artists();
      case "allAlbums":
        return this.libraryAPI.albums();
      case "albumsOf":
        return this.libraryAPI.albumsOf(resource.artist);
      case "tracks":
        return this.libraryAPI.tracks(resource.album);
      case "lyrics":
        return this.libraryAPI.lyrics(resource.item);
      case "allSeries":
        return this.podcastsAPI.series();
      case "transcript":
        return this.podcastsAPI.transcript(resource.item);
      case "episode":
        return this.podcastsAPI.episode(resource.item);
      case "showNotes":
        return this.podcastsAPI.showNotes(resource.item);
    }
  }
}
