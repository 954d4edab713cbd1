import type { Item, SearchKeys } from "../../../generated/swift";
import { isRelayed, isSpoken } from "../../../platform/itemCapabilities";
import { unlessMissing } from "../../../platform/server/requestError";
import type { Server } from "../../../platform/server/server";
import type { KeyValueStore } from "../../../platform/storage/keyValueStore";
import type { LibraryAPI } from "../../library/adapters/libraryAPI";
import type { PodcastsAPI } from "../../podcasts/adapters/podcastsAPI";

const keysPrefix = "searchKeys/";

/** What a downloaded item needs besides its audio: the pages that lead to it, and its search keys. */
export class OfflineMetadata {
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

  /** Saves all that leads to an item, or is shown with it. Returns the covers that those pages have. */
  async keepAllAbout(item: Item): Promise<string[]> {
    const { id, albumID, artistID, artwork } = item;
    const [album, artist, keys] = await Promise.all([
      albumID ? unlessMissing(this.libraryAPI.album(albumID).keep()) : undefined,
      artistID ? unlessMissing(this.libraryAPI.artist(artistID).keep()) : undefined,
      unlessMissing(this.server.call("searchKeys", { item: id })),
      albumID && unlessMissing(this.libraryAPI.tracks(albumID).keep()),
      artistID && unlessMissing(this.libraryAPI.albumsOf(artistID).keep()),
      unlessMissing<unknown>(
        (isSpoken(item) ? this.podcastsAPI.transcript(item) : this.libraryAPI.lyrics(id)).keep(),
      ),
      isSpoken(item) && this.podcastsAPI.series().keep(),
      isSpoken(item) && isRelayed(item) && unlessMissing(this.podcastsAPI.episode(id).keep()),
      isSpoken(item) && isRelayed(item) && unlessMissing(this.podcastsAPI.showNotes(id).keep()),
      this.libraryAPI.artists().keep(),
      this.libraryAPI.albums().keep(),
    ]);
    if (keys) await this.store.set(keysPrefix + id, keys);
    return [...new Set([artwork, album?.artwork, artist?.artwork])].filter((cover) => cover !== undefined);
  }

  /** Those of items that have left the device are forgotten. */
  async searchKeys(isStored: (item: string) => boolean): Promise<SearchKeys[]> {
    const saved = await this.store.entries<SearchKeys>(keysPrefix);
    for (const [key, { item }] of saved) if (!isStored(item.id)) void this.store.delete(key);
    return saved.map(([, keys]) => keys).filter(({ item }) => isStored(item.id));
  }
}
