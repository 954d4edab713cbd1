import type { CatalogQueries } from "../../../platform/server/catalogQueries";
import type { KeyValueStore } from "../../../platform/storage/keyValueStore";
import { PersistedValue } from "../../../platform/storage/persistedValue";

/** How many lists have their start kept on the device. */
const listLimit = 200;

/** Each order and filter makes a list of its own, so the starts of those that were fetched longest ago are deleted. */
export class SavedLists {
  /** The latest first. */
  private readonly keys: PersistedValue<string[]>;

  constructor(
    private readonly queries: CatalogQueries,
    store: KeyValueStore,
    /** The lists that downloads need, which always stay. */
    private readonly permanent: string[],
  ) {
    this.keys = new PersistedValue(store, "savedLists", []);
  }

  restore(): Promise<void> {
    return this.keys.restore();
  }

  noteFetch(key: string): void {
    if (this.permanent.includes(key)) return;
    const keys = [key, ...this.keys.get().filter((other) => other !== key)];
    for (const old of keys.splice(listLimit)) this.queries.deleteSaved(`${old}/`);
    this.keys.set(keys);
  }
}
