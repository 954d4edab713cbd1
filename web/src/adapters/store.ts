const table = "values";

/**
 * Keys and values in one IndexedDB database.
 *
 * A browser may refuse storage, or run out of it. The app then goes on without remembering.
 */
export class Store {
  private database: Promise<IDBDatabase> | undefined;

  constructor(readonly name: string) {}

  get<Value>(key: string): Promise<Value | undefined> {
    return this.use("readonly", (values) => values.get(key));
  }

  /** Every key that starts with `prefix`, with its value. */
  async entries<Value>(prefix: string): Promise<[string, Value][]> {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    let keys: IDBRequest<IDBValidKey[]> | undefined;
    const found = await this.use<Value[]>("readonly", (values) => {
      keys = values.getAllKeys(range);
      return values.getAll(range);
    });
    return (found ?? []).map((value, place) => [String(keys?.result[place]), value]);
  }

  async delete(key: string): Promise<void> {
    await this.use("readwrite", (values) => values.delete(key));
  }

  async set(key: string, value: unknown): Promise<void> {
    await this.use("readwrite", (values) => values.put(value, key));
  }

  async clear(): Promise<void> {
    await this.use("readwrite", (values) => values.clear());
  }

  private async use<Value>(
    mode: IDBTransactionMode,
    ask: (values: IDBObjectStore) => IDBRequest<Value>,
  ): Promise<Value | undefined> {
    const attempt = async (): Promise<Value> => {
      this.database ??= this.open();
      const transaction = (await this.database).transaction(table, mode);
      const request = ask(transaction.objectStore(table));
      // A page that is being closed will not get as far as committing by itself.
      transaction.commit();
      return outcome(request);
    };
    try {
      // Safari drops the connection of a page that has been in the background.
      return await attempt().catch(() => {
        this.database = undefined;
        return attempt();
      });
    } catch (error) {
      console.warn("Storage is not available.", error);
      return undefined;
    }
  }

  private open(): Promise<IDBDatabase> {
    const request = indexedDB.open(this.name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(table);
    return outcome(request);
  }
}

function outcome<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
