import type {
  Album,
  AppPassword,
  Artist,
  Entry,
  Episode,
  Filing,
  FolderContents,
  Genre,
  Health,
  Home,
  IssuedAppPassword,
  Item,
  Job,
  LibrarySummary,
  Lyrics,
  MixContents,
  MixKind,
  PageOfPastPlay,
  PageOfSkippedFile,
  Playlist,
  PlaylistMatch,
  ResumePoint,
  SearchHit,
  SearchKeys,
  Series,
  ServerEvent,
  ShowNotes,
  Track,
  Transcript,
} from "../generated/swift";
import { isRelayed, isSpoken } from "../items";
import { base64Of } from "./files";
import { Observable } from "./observable";
import { Queries } from "./queries";
import type { Query } from "./query";
import { everyPage, type Server, unlessGone } from "./server";
import type { Store } from "./store";

const historyLength = 1000;
/** The queries that a listener's own plays, and their edits, change. */
const playsPrefix = "plays/";
const playlistsPrefix = "playlists/";
const podcastsPrefix = "podcasts/";
const keysPrefix = "searchKeys/";
/** A scan reports many changes a second, and the lists follow at most this often. */
const refreshInterval = 1000;
const scanPollInterval = 500;

export function isUnderWay({ state }: Job): boolean {
  return state === "waiting" || state === "running";
}

/** What the server has, as queries that the screens watch. */
export class Catalog {
  /** The latest scan that this device has heard of. */
  readonly scan = new Observable<Job | undefined>(undefined);
  /** Goes up whenever what has been fetched may be out of date. */
  readonly revision = new Observable(0);
  private readonly queries: Queries;
  private pause: { hasNews: boolean } | undefined;

  constructor(
    private readonly server: Server,
    private readonly store: Store,
    private readonly isOwner: boolean,
  ) {
    this.queries = new Queries(server, store, "catalog");
  }

  health(): Query<Health> {
    return this.queries.get("health", () => this.server.call("health", {}));
  }

  summary(): Query<LibrarySummary> {
    return this.queries.get("summary", () => this.server.call("library", {}));
  }

  artists(): Query<Artist[]> {
    return this.list("artists", (page) => this.server.call("artists", page));
  }

  artist(artist: string): Query<Artist> {
    return this.queries.get(`artist/${artist}`, () => this.server.call("artist", { artist }));
  }

  albums(genre?: string): Query<Album[]> {
    return this.list(`albums/${genre ?? ""}`, (page) => this.server.call("albums", { genre, ...page }));
  }

  album(album: string): Query<Album> {
    return this.queries.get(`album/${album}`, () => this.server.call("album", { album }));
  }

  albumsOf(artist: string): Query<Album[]> {
    return this.list(`albumsOf/${artist}`, (page) => this.server.call("artistAlbums", { artist, ...page }));
  }

  tracks(album: string): Query<Track[]> {
    return this.list(`tracks/${album}`, (page) => this.server.call("albumTracks", { album, ...page }));
  }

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
      albumID ? unlessGone(this.album(albumID).keep()) : undefined,
      artistID ? unlessGone(this.artist(artistID).keep()) : undefined,
      unlessGone(this.server.call("searchKeys", { item: id })),
      albumID && unlessGone(this.tracks(albumID).keep()),
      artistID && unlessGone(this.albumsOf(artistID).keep()),
      unlessGone<unknown>((isSpoken(item) ? this.transcript(item) : this.lyrics(id)).keep()),
      isSpoken(item) && this.series().keep(),
      isSpoken(item) && isRelayed(item) && unlessGone(this.episode(id).keep()),
      isSpoken(item) && isRelayed(item) && unlessGone(this.showNotes(id).keep()),
      this.artists().keep(),
      this.albums().keep(),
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

  genres(): Query<Genre[]> {
    return this.queries.get("genres", () => this.server.call("genres", {}));
  }

  folder(folder?: string): Query<FolderContents> {
    return this.queries.get(`folder/${folder ?? ""}`, () => this.server.call("folder", { folder }));
  }

  lyrics(item: string): Query<Lyrics[]> {
    return this.queries.get(`lyrics/${item}`, () => this.server.call("lyrics", { item }));
  }

  mix(kind: MixKind, subject: string): Query<MixContents> {
    return this.queries.get(`mix/${kind}/${subject}`, () => this.server.call("mix", { kind, subject }));
  }

  home(): Query<Home> {
    return this.queries.get(`${playsPrefix}home`, () => this.server.call("home", {}));
  }

  history(): Query<PageOfPastPlay> {
    return this.queries.get(`${playsPrefix}history`, () =>
      this.server.call("history", { limit: historyLength }),
    );
  }

  /** As the server has them. Screens show the core's view, which has the edits that are on their way too. */
  playlists(): Query<Playlist[]> {
    return this.list(`${playlistsPrefix}all`, (page) => this.server.call("playlists", page));
  }

  entries(playlist: string): Query<Entry[]> {
    return this.list(`${playlistsPrefix}entries/${playlist}`, (page) =>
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

  /** The newest first. How far the listener is in each is in the core's view, which is never behind. */
  episodes(): Query<Episode[]> {
    return this.queries.get(`${podcastsPrefix}episodes`, () =>
      everyPage((page) => this.server.call("episodes", page)),
    );
  }

  /** All of a subscription's, of which `episodes` has only the new and the begun. */
  episodesOf(series: string): Query<Episode[]> {
    return this.list(`${podcastsPrefix}episodesOf/${series}`, (page) =>
      this.server.call("episodes", { series, ...page }),
    );
  }

  showNotes(item: string): Query<ShowNotes> {
    return this.queries.get(`showNotes/${item}`, () => this.server.call("showNotes", { item }));
  }

  episode(item: string): Query<Episode> {
    return this.queries.get(`${podcastsPrefix}episode/${item}`, () => this.server.call("episode", { item }));
  }

  /** Its times fit this version of the audio, also if that is a download of an older one. */
  transcript({ id: item, audioVersion: version }: Item): Query<Transcript> {
    return this.queries.get(`transcript/${item}/${version}`, () =>
      this.server.call("transcript", { item, version }),
    );
  }

  resumePoints(): Query<ResumePoint[]> {
    return this.queries.get(`${podcastsPrefix}points`, () => this.server.call("resumePoints", {}));
  }

  series(): Query<Series[]> {
    return this.queries.get(`${podcastsPrefix}series`, () => this.server.call("allSeries", {}));
  }

  async setFeed({ id: series }: Series, isOn: boolean): Promise<void> {
    await this.server.call(isOn ? "openFeed" : "revokeFeed", { series });
    this.notePodcasts();
  }

  mostPlayed(): Query<SearchHit[]> {
    return this.queries.get("mostPlayed", () => this.server.call("mostPlayed", {}));
  }

  appPasswords(): Query<AppPassword[]> {
    return this.queries.get("appPasswords", () => this.server.call("appPasswords", {}));
  }

  async createAppPassword(name: string): Promise<IssuedAppPassword> {
    const issued = await this.server.call("createAppPassword", {}, { name });
    this.appPasswords().refresh();
    return issued;
  }

  async revoke({ id }: AppPassword): Promise<void> {
    await this.server.call("revokeAppPassword", { appPassword: id });
    this.appPasswords().refresh();
  }

  async file({ id }: Artist, filing: Filing): Promise<void> {
    await this.server.call("fileArtist", { artist: id }, filing);
    this.refreshQueries();
  }

  /** Brings the pages up to date: for the owner, after a scan that it waits for. Says whether that scan finished. */
  async rescan(): Promise<boolean> {
    let job: Job | undefined;
    if (this.isOwner) job = await this.server.call("startScan", {});
    else await this.server.call("library", {});
    while (job && isUnderWay(job)) {
      await new Promise((resolve) => setTimeout(resolve, scanPollInterval));
      const { id } = job;
      job = (await this.server.call("jobs", {})).items.find((other) => other.id === id);
    }
    this.refreshQueries();
    return job === undefined || job.state === "finished";
  }

  skippedFiles(): Query<PageOfSkippedFile> {
    return this.queries.get("skipped", () => this.server.call("skippedFiles", {}));
  }

  async startScan(): Promise<void> {
    await this.server.call("startScan", {});
  }

  async cancel(job: Job): Promise<void> {
    await this.server.call("cancelJob", { job: job.id });
  }

  apply({ kind, job }: ServerEvent): void {
    if (kind === "jobChanged" && job?.kind === "scan") this.scan.set(job);
    if (kind === "playsChanged") this.notePlays();
    if (kind === "playlistsChanged") this.notePlaylists();
    if (kind === "podcastsChanged") this.notePodcasts();
    if (kind === "resumePointsChanged") this.resumePoints().invalidate();
    if (kind === "lyricsFound") this.queries.refresh("lyrics/");
    if (kind === "libraryChanged") this.refreshSoon();
  }

  /** After an edit of this device's own, which no interval holds up. */
  noteLibrary(): void {
    this.refreshQueries();
  }

  notePodcasts(): void {
    this.queries.invalidate(podcastsPrefix);
  }

  notePlays(): void {
    this.queries.invalidate(playsPrefix);
  }

  /** The device's copy of one that it has edited is renewed even if no page shows it, for the next tunnel. */
  notePlaylists(edited?: string): void {
    this.queries.invalidate(playlistsPrefix);
    if (edited) this.entries(edited).want();
  }

  /** Catches up on whatever happened while no events arrived. */
  async refresh(): Promise<void> {
    this.refreshQueries();
    if (!this.isOwner) return;
    const known = this.scan.get();
    const jobs = await this.server.call("jobs", {}).catch(() => undefined);
    if (jobs && this.scan.get() === known) this.scan.set(jobs.items.find((job) => job.kind === "scan"));
  }

  /** At once, unless that has just been done. */
  private refreshSoon(): void {
    if (this.pause) {
      this.pause.hasNews = true;
      return;
    }
    const pause = { hasNews: false };
    this.pause = pause;
    this.refreshQueries();
    setTimeout(() => {
      this.pause = undefined;
      if (pause.hasNews) this.refreshSoon();
    }, refreshInterval);
  }

  private refreshQueries(): void {
    this.queries.refresh();
    this.revision.set(this.revision.get() + 1);
  }

  private list<Item>(
    key: string,
    askPage: (page: { offset: number; limit: number }) => Promise<{ items: Item[]; total: number }>,
  ): Query<Item[]> {
    return this.queries.get(key, (preview) => everyPage(askPage, preview));
  }
}
