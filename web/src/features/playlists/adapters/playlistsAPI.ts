import type { Entry, Playlist, PlaylistMatch } from "../../../generated/swift";
import { base64Of } from "../../../platform/browser/files";
import type { CatalogQueries } from "../../../platform/server/catalogQueries";
import type { Query } from "../../../platform/server/query";
import type { Server } from "../../../platform/server/server";

const playlistsPrefix = "playlists/";

/** The playlists on the server. Edits go through the core's outbox instead. */
export class PlaylistsAPI {
  constructor(
    private readonly server: Server,
    private readonly queries: CatalogQueries,
  ) {}

  /** As the server has them. Screens show the core's view, which has the edits that are on their way too. */
  playlists(): Query<Playlist[]> {
    return this.queries.list(`${playlistsPrefix}all`, (page) => this.server.call("playlists", page));
  }

  entries(playlist: string): Query<Entry[]> {
    return this.queries.list(`${playlistsPrefix}entries/${playlist}`, (page) =>
      this.server.call("playlistEntries", { playlist, ...page }),
    );
  }

  favourites(): Query<string[]> {
    return this.queries.get(`${playlistsPrefix}favourites`, () => this.server.call("favourites", {}));
  }

  m3u(playlist: string): Promise<Blob> {
    return this.server.bytes("exportPlaylist", { playlist });
  }

  async match(file: File): Promise<PlaylistMatch> {
    return this.server.call("matchPlaylist", {}, { fileName: file.name, base64: await base64Of(file) });
  }

  /** The device's copy of one that it has edited is renewed even if no page shows it, for the next tunnel. */
  notePlaylists(edited?: string): void {
    this.queries.invalidate(playlistsPrefix);
    if (edited) this.entries(edited).want();
  }
}
