import type {
  Album,
  Artist,
  Filing,
  FolderContents,
  Genre,
  LibrarySummary,
  Lyrics,
  PageOfSkippedFile,
  Track,
} from "../../../generated/swift";
import type { CatalogQueries } from "../../../platform/server/catalogQueries";
import type { Query } from "../../../platform/server/query";
import type { Server } from "../../../platform/server/server";

/** The library's artists, albums and tracks, as queries that the screens watch. */
export class LibraryAPI {
  constructor(
    private readonly server: Server,
    private readonly queries: CatalogQueries,
  ) {}

  summary(): Query<LibrarySummary> {
    return this.queries.get("summary", () => this.server.call("library", {}));
  }

  artists(): Query<Artist[]> {
    return this.queries.list("artists", (page) => this.server.call("artists", page));
  }

  artist(artist: string): Query<Artist> {
    return this.queries.get(`artist/${artist}`, () => this.server.call("artist", { artist }));
  }

  albums(genre?: string): Query<Album[]> {
    return this.queries.list(`albums/${genre ?? ""}`, (page) =>
      this.server.call("albums", { genre, ...page }),
    );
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
