import { Database, requestResult } from "./database";

const table = "values";

function startingWith(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}

/**
 * Keys and values in one IndexedDB database.
 *
 * A browser may refuse storage, or run out of it. The app then goes on without remembering.
 */
export class KeyValueStore {
  private readonly database: Database;

  constructor(readonly name: string) {
    this.database = new Database(name, (database) => database.createObjectStore(table));
  }

  get<Value>(key: string): Promise<Value | undefined> {
    return this.use("readonly", (values) => values.get(key));
  }

  /** Every key that starts with `prefix`, with its value. */
  async entries<Value>(prefix: string): Promise<[string, Value][]> {
    const range = startingWith(prefix);
    let keys: IDBRequest<IDBValidKey[]> | undefined;
    const found = await this.use<Value[]>("readonly", (values) => {
      keys = values.getAllKeys(range);
      return values.getAll(range);
    });
    return (found ?? []).map((value, place) => [String(keys?.result[place]), value]);
  }

  async keys(): Promise<string[]> {
    return ((await this.use("readonly", (values) => values.getAllKeys())) ?? []).map(String);
  }

  async delete(key: string): Promise<void> {
    await this.use("readwrite", (values) => values.delete(key));
  }

  /** Every key that starts with `prefix`. */
  async deleteAll(prefix: string): Promise<void> {
    await this.use("readwrite", (values) => values.delete(startingWith(prefix)));
  }

  async set(key: string, value: unknown): Promise<void> {
    await this.trySet(key, value);
  }

  /** Says whether it was stored. */
  async trySet(key: string, value: unknown): Promise<boolean> {
    return (await this.use("readwrite", (values) => values.put(value, key))) !== undefined;
  }

  /** Removes all keys but those that start with one of the prefixes, in one transaction. */
  async clearExcept(prefixes: string[]): Promise<void> {
    await this.use("readwrite", (values) => {
      let last: string | undefined;
      for (const prefix of [...prefixes].sort()) {
        values.delete(
          last ? IDBKeyRange.bound(last, prefix, true, true) : IDBKeyRange.upperBound(prefix, true),
        );
        last = startingWith(prefix).upper;
      }
      return last ? values.delete(IDBKeyRange.lowerBound(last, true)) : values.clear();
    });
  }

  private async use<Value>(
    mode: IDBTransactionMode,
    ask: (values: IDBObjectStore) => IDBRequest<Value>,
  ): Promise<Value | undefined> {
    try {
      return await this.database.transact([table], mode, (transaction) => {
        const request = ask(transaction.objectStore(table));
        // A page that is being closed will not get as far as committing by itself.
        transaction.commit();
        return requestResult(request);
      });
    } catch (error) {
      console.warn("Storage is not available.", error);
      return undefined;
    }
  }
}
