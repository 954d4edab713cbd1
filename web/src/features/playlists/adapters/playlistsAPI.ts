import type { Entry, Item, LibraryQuery, Playlist, PlaylistMatch } from "../../../generated/swift";
import { base64Of, shrunkPicture } from "../../../platform/browser/files";
import type { CatalogQueries } from "../../../platform/server/catalogQueries";
import type { Query } from "../../../platform/server/query";
import type { Server } from "../../../platform/server/server";
import type { KeyValueStore } from "../../../platform/storage/keyValueStore";
import { PersistedValue } from "../../../platform/storage/persistedValue";

const coverSide = 1200;
const playlistsPrefix = "playlists/";

/** The playlists on the server. Edits go through the core's outbox instead. */
export class PlaylistsAPI {
  /** How the listener has sorted the list of playlists. */
  readonly listOrder: PersistedValue<string>;
  /** Unsaved changes to a smart playlist, by its id, which is empty for a new one. */
  readonly ruleDrafts: PersistedValue<Record<string, { name: string; query: LibraryQuery } | undefined>>;
  private areTotalsOutdated = false;
  private totalsWatchers = 0;

  constructor(
    private readonly server: Server,
    private readonly queries: CatalogQueries,
    store: KeyValueStore,
  ) {
    this.listOrder = new PersistedValue(store, "playlistListOrder", "");
    this.ruleDrafts = new PersistedValue(store, "ruleDrafts", {});
  }

  /** As the server has them. Screens show the core's view, which has the edits that are on their way too. */
  playlists(): Query<Playlist[]> {
    return this.queries.list(`${playlistsPrefix}all`, (page) => this.server.call("playlists", page));
  }

  entries(playlist: string): Query<Entry[]> {
    return this.queries.list(`${playlistsPrefix}entries/${playlist}`, (page) =>
      this.server.call("playlistEntries", { playlist, ...page }),
    );
  }

  async items(playlist: string): Promise<Item[]> {
    return (await this.entries(playlist).value()).map(({ item }) => item);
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

  /** With no file, its music's covers are shown again. */
  async setCover(playlist: string, file: File | undefined): Promise<void> {
    const base64 = file && (await base64Of(await shrunkPicture(file, coverSide)));
    await this.server.call("setPlaylistCover", { playlist }, { base64 });
    this.notePlaylists();
  }

  /** Smart playlists follow what the listener plays and rates. */
  noteListening(): void {
    const smart =
      this.playlists()
        .get()
        .data?.filter(({ rules }) => rules) ?? [];
    for (const { id } of smart) this.entries(id).invalidate();
    this.areTotalsOutdated ||= smart.length > 0;
    this.refreshTotals();
  }

  /** For a screen that shows their lengths and covers. Working those out runs every rule, so it waits for one. */
  watchTotals(): () => void {
    this.totalsWatchers++;
    this.refreshTotals();
    return () => this.totalsWatchers--;
  }

  private refreshTotals(): void {
    if (!this.areTotalsOutdated || this.totalsWatchers === 0) return;
    this.areTotalsOutdated = false;
    this.playlists().invalidate();
  }

  /** The device's copy of one that it has edited is renewed even if no page shows it, for the next tunnel. */
  notePlaylists(edited?: string): void {
    this.queries.invalidate(playlistsPrefix);
    if (edited) this.entries(edited).want();
  }
}
