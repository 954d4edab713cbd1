import type {
  Album,
  Artist,
  Filing,
  FolderContents,
  Genre,
  Item,
  LibrarySummary,
  Lyrics,
  PageOfSkippedFile,
  Track,
} from "../../../generated/swift";
import { pageLengthLimit, playlistLengthLimit } from "../../../generated/swift";
import type { CatalogQueries } from "../../../platform/server/catalogQueries";
import type { Query } from "../../../platform/server/query";
import type { Server } from "../../../platform/server/server";

/** Fewer than the connections that a browser allows. */
const albumsAtOnce = 4;

/** The library's artists, albums and tracks, as queries that the screens watch. */
export class LibraryAPI {
  constructor(
    private readonly server: Server,
    private readonly queries: CatalogQueries,
  ) {}

  summary(): Query<LibrarySummary> {
    return this.queries.get("summary", () => this.server.call("library", {}));
  }

  artist(artist: string): Query<Artist> {
    return this.queries.get(`artist/${artist}`, () => this.server.call("artist", { artist }));
  }

  album(album: string): Query<Album> {
    return this.queries.get(`album/${album}`, () => this.server.call("album", { album }));
  }

  albumsOf(artist: string): Query<Album[]> {
    return this.queries.list(`albumsOf/${artist}`, (page) =>
      this.server.call("artistAlbums", { artist, ...page }),
    );
  }

  tracks(album: string): Query<Track[]> {
    return this.queries.list(`tracks/${album}`, (page) =>
      this.server.call("albumTracks", { album, ...page }),
    );
  }

  /** With no network, it comes from its album, which is on the device if the track is. */
  async track(item: string, album: string | undefined): Promise<Track> {
    const listed = album && this.server.isOffline.get() ? await this.tracks(album).value() : [];
    return listed.find((track) => track.item.id === item) ?? this.server.call("track", { item });
  }

  /** Album after album, for as many as a queue holds. */
  async itemsOfAlbums(albums: string[]): Promise<Item[]> {
    const items: Item[] = [];
    for (let start = 0; start < albums.length && items.length <= playlistLengthLimit; start += albumsAtOnce) {
      const some = albums.slice(start, start + albumsAtOnce).map((album) => this.tracks(album).value());
      items.push(...(await Promise.all(some)).flat().map(({ item }) => item));
    }
    return items;
  }

  /** The ids of the best matches that are spelled as they were typed. */
  async findTracks(text: string, signal: AbortSignal): Promise<string[]> {
    const { results, isApproximate } = await this.server.call(
      "search",
      { q: text, scope: "tracks", limit: pageLengthLimit },
      undefined,
      { signal },
    );
    return isApproximate ? [] : results.map(({ id }) => id);
  }

  async fetchAliases(): Promise<void> {
    await this.server.call("fetchArtistAliases", {});
  }

  genres(): Query<Genre[]> {
    return this.queries.get("genres", () => this.server.call("genres", {}));
  }

  folder(folder?: string): Query<FolderContents> {
    return this.queries.get(`folder/${folder ?? ""}`, () => this.server.call("folder", { folder }));
  }

  lyrics(item: string): Query<Lyrics[]> {
    return this.queries.get(`lyrics/${item}`, () => this.server.call("lyrics", { item }));
  }

  skippedFiles(): Query<PageOfSkippedFile> {
    return this.queries.get("skipped", () => this.server.call("skippedFiles", {}));
  }

  async correctSorting({ id }: Artist, filing: Filing): Promise<void> {
    await this.server.call("fileArtist", { artist: id }, filing);
    this.queries.refreshAll();
  }

  noteLyrics(): void {
    this.queries.refresh("lyrics/");
  }
}
