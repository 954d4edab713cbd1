import { Observable } from "../observable";
import type { KeyValueStore } from "../storage/keyValueStore";
import { QueryCache } from "./queryCache";
import type { Server } from "./server";

/** The cache that several features share, because a change to the library can outdate any query in it. */
export class CatalogQueries extends QueryCache {
  /** Goes up whenever what has been fetched may be out of date. */
  readonly revision = new Observable(0);

  constructor(server: Server, store: KeyValueStore) {
    super(server, store, "catalog");
  }

  refreshAll(): void {
    this.refresh();
    this.revision.set(this.revision.get() + 1);
  }
}
