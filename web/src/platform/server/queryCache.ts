import type { KeyValueStore } from "../storage/keyValueStore";
import { everyPage } from "./paging";
import { Query } from "./query";
import type { Server } from "./server";

/** Beyond this many queries, those that nothing shows are dropped from memory. */
const queryLimit = 300;

type Ask<Data> = (preview: (data: Data) => void) => Promise<Data>;

/** One query for each key, whose last answer is kept on the device. */
export class QueryCache {
  private readonly known = new Map<string, Query<unknown>>();

  constructor(
    private readonly server: Server,
    private readonly store: KeyValueStore,
    /** Stands before each key in the store. */
    private readonly folder: string,
  ) {}

  /** An answer that `isTransient` is of no use at the next launch, and is not kept on the device. */
  get<Data>(key: string, ask: Ask<Data>, isTransient = false): Query<Data> {
    const known = this.known.get(key);
    if (known) return known as Query<Data>;

    if (this.known.size >= queryLimit) {
      for (const [name, old] of this.known) if (!old.isWatched) this.known.delete(name);
    }
    const query = new Query(ask, {
      load: async () => (isTransient ? undefined : this.store.get<Data>(`${this.folder}/${key}`)),
      keep: async (data) => (isTransient ? undefined : this.store.set(`${this.folder}/${key}`, data)),
      isOffline: this.server.isOffline.get,
    });
    this.known.set(key, query as Query<unknown>);
    return query;
  }

  /** For a list that the server gives in pages. */
  list<Item>(
    key: string,
    askPage: (page: { offset: number; limit: number }) => Promise<{ items: Item[]; total: number }>,
  ): Query<Item[]> {
    return this.get(key, (preview) => everyPage(askPage, preview));
  }

  /** Removes the answers from the device. Those in memory stay. */
  deleteSaved(prefix: string): void {
    void this.store.deleteAll(`${this.folder}/${prefix}`);
  }

  invalidate(prefix: string): void {
    for (const [key, query] of this.known) if (key.startsWith(prefix)) query.invalidate();
  }

  refresh(prefix = ""): void {
    for (const [key, query] of this.known) if (key.startsWith(prefix)) query.refresh();
  }
}
