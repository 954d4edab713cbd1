import { abortOnLeaving } from "./backForwardCache";

/** One IndexedDB database, opened when it is first needed. */
export class Database {
  private connection: Promise<IDBDatabase> | undefined;

  constructor(
    private readonly name: string,
    private readonly create: (database: IDBDatabase) => void,
  ) {}

  /** Resolves once all of `work` is on the disk. It may await nothing but the transaction's own requests. */
  async transact<Value>(
    tables: string[],
    mode: IDBTransactionMode,
    work: (transaction: IDBTransaction) => Promise<Value>,
  ): Promise<Value> {
    const attempt = async (): Promise<Value> => {
      this.connection ??= this.open();
      const transaction = (await this.connection).transaction(tables, mode);
      const outcome = Promise.all([work(transaction), completion(transaction)]);
      abortOnLeaving(transaction);
      const [value] = await outcome;
      return value;
    };
    try {
      return await attempt();
    } catch (error) {
      if (isDiskFull(error)) throw error;
      // Safari drops the connection of a page that has been in the background. Or the page was left, and is back.
      this.connection = undefined;
      return attempt();
    }
  }

  private open(): Promise<IDBDatabase> {
    const request = indexedDB.open(this.name, 1);
    request.onupgradeneeded = () => this.create(request.result);
    return requestResult(request);
  }
}

export function requestResult<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export function isDiskFull(error: unknown): boolean {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}

function completion(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}
