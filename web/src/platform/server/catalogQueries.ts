import { Observable } from "../observable";
import type { KeyValueStore } from "../storage/keyValueStore";
import { QueryCache } from "./queryCache";
import type { Server } from "./server";

/** A scan reports many changes a second, and the lists follow at most this often. */
const refreshInterval = 1000;

/** The cache that several features share, because a change to the library can outdate any query in it. */
export class CatalogQueries extends QueryCache {
  /** Goes up whenever what has been fetched may be out of date. */
  readonly revision = new Observable(0);
  private pause: { hasNews: boolean } | undefined;

  constructor(server: Server, store: KeyValueStore) {
    super(server, store, "catalog");
  }

  refreshAll(): void {
    this.refresh();
    this.revision.set(this.revision.get() + 1);
  }

  /** At once, unless that has just been done. */
  refreshSoon(): void {
    if (this.pause) {
      this.pause.hasNews = true;
      return;
    }
    const pause = { hasNews: false };
    this.pause = pause;
    this.refreshAll();
    setTimeout(() => {
      this.pause = undefined;
      if (pause.hasNews) this.refreshSoon();
    }, refreshInterval);
  }
}
