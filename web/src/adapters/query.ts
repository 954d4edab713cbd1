import { Observable } from "./observable";
import { RequestError } from "./server";

/** With neither, it is loading. With both, `data` is from before the failure. */
export interface QueryState<Data> {
  data?: Data;
  error?: RequestError;
}

/** Where a query keeps its last answer between launches. */
export interface Memory<Data> {
  recall: () => Promise<Data | undefined>;
  keep: (data: Data) => void;
}

/** One thing that the server knows. The last answer is shown at once, and refreshed quietly while watched. */
export class Query<Data> {
  private readonly state = new Observable<QueryState<Data>>({});
  private isStale = true;
  private isFetching = false;
  private readonly recalled: Promise<void> | undefined;

  constructor(
    /** May `preview` the first part of a long answer, which is shown only if there is nothing better. */
    private readonly ask: (preview: (data: Data) => void) => Promise<Data>,
    private readonly memory?: Memory<Data>,
  ) {
    this.recalled = memory?.recall().then((data) => this.preview(data));
  }

  get isWatched(): boolean {
    return this.state.isWatched;
  }

  readonly get = (): QueryState<Data> => this.state.get();

  readonly subscribe = (watcher: () => void): (() => void) => {
    const unsubscribe = this.state.subscribe(watcher);
    void this.fetchWhileStale();
    return unsubscribe;
  };

  /** Fetches again now if it is watched, and otherwise when it next is. */
  readonly refresh = (): void => {
    this.isStale = true;
    void this.fetchWhileStale();
  };

  /** For a single use, such as playing: what is known already, or else the server's answer. */
  async value(): Promise<Data> {
    return (!this.isStale && this.get().data) || this.ask(() => {});
  }

  private preview(data: Data | undefined): void {
    if (data && !this.get().data) this.state.set({ ...this.get(), data });
  }

  private async fetchWhileStale(): Promise<void> {
    if (this.isFetching) return;
    this.isFetching = true;
    while (this.isStale && this.isWatched) {
      this.isStale = false;
      try {
        const data = await this.ask((part) => this.preview(part));
        this.state.set({ data });
        this.memory?.keep(data);
      } catch (cause) {
        // A refused connection can be quicker than storage, and would flash an error over what is saved.
        await this.recalled;
        this.state.set({ data: this.get().data, error: RequestError.from(cause) });
      }
    }
    this.isFetching = false;
  }
}
