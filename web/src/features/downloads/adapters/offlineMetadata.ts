import type {
  Item,
  OfflineData,
  OfflineDataResource,
  Region,
  SearchKeys,
  Track,
} from "../../../generated/swift";
import { collator } from "../../../platform/browser/text";
import { isEpisode, isRelayed } from "../../../platform/itemCapabilities";
import type { PagedList } from "../../../platform/server/pagedList";
import { unlessMissing } from "../../../platform/server/requestError";
import type { Server } from "../../../platform/server/server";
import type { KeyValueStore } from "../../../platform/storage/keyValueStore";
import type { LibraryAPI } from "../../library/adapters/libraryAPI";
import type { ListsAPI } from "../../lists/adapters/listsAPI";
import { allAlbums, artistsOf } from "../../lists/queries";
import type { PodcastsAPI } from "../../podcasts/adapters/podcastsAPI";

const keysPrefix = "searchKeys/";

/** One that is only a query to keep. */
type PlainResource = Exclude<OfflineDataResource, { type: "album" | "artist" | "searchKeys" }>;

/** A track on the device. The rest is missing if its album and artist could not be saved with it. */
export interface StoredTrack {
  item: Item;
  track?: Track;
  region?: Region;
}

/** What a downloaded item needs besides its audio: the pages that lead to it, and its search keys. */
export class OfflineMetadata {
  /** Goes up whenever search keys are saved. */
  keysRevision = 0;

  constructor(
    private readonly server: Server,
    private readonly store: KeyValueStore,
    private readonly apis: { libraryAPI: LibraryAPI; listsAPI: ListsAPI; podcastsAPI: PodcastsAPI },
  ) {}

  /** As it is now or, with no network, as it was when it was stored. */
  async item(item: string): Promise<Item> {
    const saved = (await this.store.get<SearchKeys>(keysPrefix + item))?.item;
    if (saved && (isRelayed(saved) || this.server.isOffline.get())) return saved;
    return (await this.server.call(isEpisode(saved) ? "episode" : "track", { item })).item;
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

  /** Those of the stored items that are tracks of the library, in order of album and then as each album has them. */
  async tracks(stored: string[]): Promise<StoredTrack[]> {
    const { libraryAPI } = this.apis;
    const ids = new Set(stored);
    const saved = (await this.store.entries<SearchKeys>(keysPrefix)).map(([, { item }]) => item);
    const items = saved.filter(({ id, albumID }) => albumID && ids.has(id));
    const listed = new Map<string, { track: Track; place: number }>();
    for (const album of new Set(items.map(({ albumID = "" }) => albumID))) {
      const tracks = (await libraryAPI.tracks(album).saved()) ?? [];
      for (const [place, track] of tracks.entries()) listed.set(track.item.id, { track, place });
    }
    const regions = new Map<string | undefined, Region | undefined>();
    for (const artist of new Set(items.flatMap(({ artistID }) => artistID ?? []))) {
      regions.set(artist, (await libraryAPI.artist(artist).saved())?.region);
    }
    items.sort(
      (a, b) =>
        collator.compare(`${a.album} ${a.albumID}`, `${b.album} ${b.albumID}`) ||
        (listed.get(a.id)?.place ?? 0) - (listed.get(b.id)?.place ?? 0),
    );
    return items.map((item) => ({
      item,
      track: listed.get(item.id)?.track,
      region: regions.get(item.artistID),
    }));
  }

  /** Returns the cover of an album or an artist. */
  private async saveResource(resource: OfflineDataResource): Promise<string | undefined> {
    switch (resource.type) {
      case "album":
        return (await this.apis.libraryAPI.album(resource.album).keep()).artwork;
      case "artist":
        return (await this.apis.libraryAPI.artist(resource.artist).keep()).artwork;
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
      // Of these two only the start is kept. With no network, Library lists what is on the device instead.
      case "allArtists":
        return startOf(this.apis.listsAPI.list("artist", artistsOf()));
      case "allAlbums":
        return startOf(this.apis.listsAPI.list("album", allAlbums));
      case "albumsOf":
        return this.apis.libraryAPI.albumsOf(resource.artist);
      case "tracks":
        return this.apis.libraryAPI.tracks(resource.album);
      case "lyrics":
        return this.apis.libraryAPI.lyrics(resource.item);
      case "allSeries":
        return this.apis.podcastsAPI.series();
      case "transcript":
        return this.apis.podcastsAPI.transcript(resource.item);
      case "episode":
        return this.apis.podcastsAPI.episode(resource.item);
      case "showNotes":
        return this.apis.podcastsAPI.showNotes(resource.item);
    }
  }
}

function startOf<Row>(list: PagedList<Row>): { keep: () => Promise<unknown> } {
  return { keep: () => Promise.all([list.outline.keep(), list.page(0).keep()]) };
}
