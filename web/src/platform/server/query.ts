import { Observable } from "../observable";
import { RequestError } from "./requestError";

/** The news of one change comes twice, by its reply and by the event stream, and edits come in bursts. */
const settlingTime = 200;

/** With neither, it is loading. With both, `data` is from before the failure. */
export interface QueryState<Data> {
  data?: Data;
  error?: RequestError;
}

/** Where a query keeps its last answer between launches. */
export interface QueryStorage<Data> {
  load: () => Promise<Data | undefined>;
  keep: (data: Data) => Promise<void>;
  /** Whether asking would only be a wait for nothing. */
  isOffline: () => boolean;
}

/** One thing that the server knows. The last answer is shown at once, and refreshed quietly while watched. */
export class Query<Data> {
  private readonly state = new Observable<QueryState<Data>>({});
  private isStale = true;
  private isFetching = false;
  private fetching = Promise.resolve();
  private isOvertaken = false;
  private isWanted = false;
  private keeping: Promise<Data> | undefined;
  /** How often it has been told that it may be out of date. */
  private changeCount = 0;
  private pendingRefresh: number | undefined;
  private readonly loaded: Promise<void> | undefined;

  constructor(
    /** May `preview` the first part of a long answer, which is shown only if there is nothing better. */
    private readonly ask: (preview: (data: Data) => void) => Promise<Data>,
    private readonly storage?: QueryStorage<Data>,
  ) {
    this.loaded = storage?.load().then((data) => this.preview(data));
  }

  get isWatched(): boolean {
    return this.state.isWatched;
  }

  readonly get = (): QueryState<Data> => this.state.get();

  readonly subscribe = (watcher: () => void): (() => void) => {
    const unsubscribe = this.state.subscribe(watcher);
    this.fetchIfStale();
    return unsubscribe;
  };

  /** Passes on each new answer, and the one that there is already, until the function that is returned is called. */
  feed(take: (data: Data) => void): () => void {
    let fed: Data | undefined;
    const pass = (): void => {
      const before = fed;
      const { data } = this.get();
      fed = data;
      if (data && data !== before) take(data);
    };
    const unsubscribe = this.subscribe(pass);
    pass();
    return unsubscribe;
  }

  /** Fetches again now if it is watched, and otherwise when it next is. */
  readonly refresh = (): void => {
    this.isStale = true;
    this.changeCount++;
    this.fetchIfStale();
  };

  /** Like `refresh`, after a change of our own: an answer that is already on its way would seem to undo it. */
  invalidate(): void {
    this.isOvertaken = true;
    this.isStale = true;
    this.changeCount++;
    clearTimeout(this.pendingRefresh);
    this.pendingRefresh = setTimeout(() => this.fetchIfStale(), settlingTime);
  }

  /** Shows what the reply to a change has said, at once. An answer that is already on its way is older. */
  put(data: Data): void {
    this.invalidate();
    this.state.set({ data });
  }

  /** Has the next refresh fetch it even if nothing watches it. */
  want(): void {
    this.isWanted = true;
    this.invalidate();
  }

  /** For a single use, such as playing: what is known to be fresh, or the server's answer, or what was saved. */
  async value(): Promise<Data> {
    try {
      if (this.storage?.isOffline()) throw new RequestError("offline", "There is no network.");
      return await this.keep();
    } catch (cause) {
      await this.loaded;
      const { data } = this.get();
      if (data && cause instanceof RequestError && cause.code === "offline") return data;
      throw cause;
    }
  }

  /** The last answer, however old, without asking the server. */
  async saved(): Promise<Data | undefined> {
    await this.loaded;
    return this.get().data;
  }

  /** Waits until its watchers have had the answer that is on its way, or know that none will come. */
  settled(): Promise<void> {
    return this.fetching;
  }

  /** Makes sure that the device has a fresh answer, for when there is no network. */
  keep(): Promise<Data> {
    const { data, error } = this.get();
    if (data && !error && !this.isStale && !this.isFetching) return Promise.resolve(data);
    this.keeping ??= this.fetchAndKeep().finally(() => {
      this.keeping = undefined;
    });
    return this.keeping;
  }

  private async fetchAndKeep(): Promise<Data> {
    const changes = this.changeCount;
    const data = await this.ask(() => {});
    await this.storage?.keep(data);
    if (changes === this.changeCount && !this.isFetching) {
      this.isStale = false;
      this.state.set({ data });
    }
    return data;
  }

  private preview(data: Data | undefined): void {
    if (data && !this.get().data) this.state.set({ ...this.get(), data });
  }

  private fetchIfStale(): void {
    if (!this.isFetching) this.fetching = this.fetchWhileStale();
  }

  private async fetchWhileStale(): Promise<void> {
    this.isFetching = true;
    while (this.isStale && (this.isWatched || this.isWanted)) {
      this.isStale = false;
      this.isOvertaken = false;
      try {
        const data = await this.ask((part) => this.preview(part));
        if (this.isOvertaken) continue;
        this.state.set({ data });
        void this.storage?.keep(data);
      } catch (cause) {
        // A refused connection can be quicker than storage, and would flash an error over what is saved.
        await this.loaded;
        this.state.set({ data: this.get().data, error: RequestError.from(cause) });
      }
    }
    this.isFetching = false;
    this.isWanted = false;
  }
}
