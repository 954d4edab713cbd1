import type {
  Album,
  AppPassword,
  Artist,
  Filing,
  Health,
  IssuedAppPassword,
  Job,
  LibrarySummary,
  PageOfSkippedFile,
  Playlist,
  SearchHit,
  ServerEvent,
  Track,
} from "../generated/swift";
import { Observable } from "./observable";
import { Query } from "./query";
import type { Server } from "./server";
import type { Store } from "./store";

const pageLimit = 1000;
/** Beyond this many queries, those that nothing shows are dropped from memory. */
const queryLimit = 300;
/** A scan reports many changes a second, and the lists follow at most this often. */
const refreshInterval = 1000;
const scanPollInterval = 500;

type Ask<Data> = (preview: (data: Data) => void) => Promise<Data>;

export function isUnderWay({ state }: Job): boolean {
  return state === "waiting" || state === "running";
}

/** What the server has, as queries that the screens watch. */
export class Catalog {
  readonly isOffline = new Observable(false);
  /** The latest scan that this device has heard of. */
  readonly scan = new Observable<Job | undefined>(undefined);
  /** Goes up whenever what has been fetched may be out of date. */
  readonly revision = new Observable(0);
  private readonly queries = new Map<string, Query<unknown>>();
  private pendingRefresh: number | undefined;

  constructor(
    private readonly server: Server,
    private readonly store: Store,
    private readonly isOwner: boolean,
  ) {}

  health(): Query<Health> {
    return this.query("health", () => this.server.call("health", {}));
  }

  summary(): Query<LibrarySummary> {
    return this.query("summary", () => this.server.call("library", {}));
  }

  artists(): Query<Artist[]> {
    return this.list("artists", (page) => this.server.call("artists", page));
  }

  artist(artist: string): Query<Artist> {
    return this.query(`artist/${artist}`, () => this.server.call("artist", { artist }));
  }

  albums(artist: string): Query<Album[]> {
    return this.list(`albums/${artist}`, (page) => this.server.call("artistAlbums", { artist, ...page }));
  }

  tracks(album: string): Query<Track[]> {
    return this.list(`tracks/${album}`, (page) => this.server.call("albumTracks", { album, ...page }));
  }

  playlists(): Query<Playlist[]> {
    return this.list("playlists", (page) => this.server.call("playlists", page));
  }

  playlistTracks(playlist: string): Query<Track[]> {
    return this.list(`playlist/${playlist}`, (page) =>
      this.server.call("playlistTracks", { playlist, ...page }),
    );
  }

  mostPlayed(): Query<SearchHit[]> {
    return this.query("mostPlayed", () => this.server.call("mostPlayed", {}));
  }

  appPasswords(): Query<AppPassword[]> {
    return this.query("appPasswords", () => this.server.call("appPasswords", {}));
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
    return this.query("skipped", () => this.server.call("skippedFiles", {}));
  }

  async startScan(): Promise<void> {
    await this.server.call("startScan", {});
  }

  async cancel(job: Job): Promise<void> {
    await this.server.call("cancelJob", { job: job.id });
  }

  apply({ kind, job }: ServerEvent): void {
    if (kind === "jobChanged" && job?.kind === "scan") this.scan.set(job);
    if (kind !== "libraryChanged" || this.pendingRefresh !== undefined) return;
    this.pendingRefresh = setTimeout(() => {
      this.pendingRefresh = undefined;
      this.refreshQueries();
    }, refreshInterval);
  }

  /** Catches up on whatever happened while no events arrived. */
  async refresh(): Promise<void> {
    this.refreshQueries();
    if (!this.isOwner) return;
    const known = this.scan.get();
    const jobs = await this.server.call("jobs", {}).catch(() => undefined);
    if (jobs && this.scan.get() === known) this.scan.set(jobs.items.find((job) => job.kind === "scan"));
  }

  private refreshQueries(): void {
    for (const query of this.queries.values()) query.refresh();
    this.revision.set(this.revision.get() + 1);
  }

  private list<Item>(
    key: string,
    askPage: (page: { offset: number; limit: number }) => Promise<{ items: Item[]; total: number }>,
  ): Query<Item[]> {
    return this.query(key, async (preview) => {
      let items: Item[] = [];
      for (;;) {
        const page = await askPage({ offset: items.length, limit: pageLimit });
        items = items.concat(page.items);
        if (items.length >= page.total || page.items.length === 0) return items;
        preview(items);
      }
    });
  }

  private query<Data>(key: string, ask: Ask<Data>): Query<Data> {
    const known = this.queries.get(key);
    if (known) return known as Query<Data>;

    if (this.queries.size >= queryLimit) {
      for (const [name, old] of this.queries) if (!old.isWatched) this.queries.delete(name);
    }
    const query = new Query(ask, {
      recall: () => this.store.get<Data>(`catalog/${key}`),
      keep: (data) => void this.store.set(`catalog/${key}`, data),
    });
    this.queries.set(key, query as Query<unknown>);
    return query;
  }
}
