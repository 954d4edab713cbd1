import type {
  ByteRange,
  CachedCopy,
  CopyChange,
  Download,
  Edition,
  RangeReaderSave,
  RenditionID,
} from "../../generated/swift";
import { Database, requestResult } from "./database";

/** What is stored of one segment: the bytes of its runs, one after another. */
export interface Segment {
  edition: Edition;
  runs: ByteRange[];
  bytes: ArrayBuffer;
  hash: string;
}

/** Tells other tabs what to read again. It holds no state of its own. */
export type AudioStoreChange = { copy: RenditionID } | "downloads" | "settings";

type Table = "copies" | "segments" | "downloads";
type Tables = (table: Table) => IDBObjectStore;

export function keyOf({ item, version, profile }: RenditionID): string {
  return `${item}/${version}/${profile}`;
}

async function hashOf(bytes: ArrayBuffer): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * One user's audio on the device: all that the page and the service worker share.
 *
 * A copy and its segments change in one transaction, so the one always describes the other.
 * Calls take effect, and are answered, in their order.
 */
export class AudioStore {
  readonly channel: BroadcastChannel;
  private readonly database: Database;
  private last: Promise<unknown> = Promise.resolve();

  constructor(readonly name: string) {
    this.channel = new BroadcastChannel(name);
    this.database = new Database(name, (database) => {
      database.createObjectStore("copies").createIndex("tier", "tier");
      database.createObjectStore("segments");
      database.createObjectStore("downloads");
    });
  }

  announce(change: AudioStoreChange): void {
    this.channel.postMessage(change);
  }

  everything(): Promise<[CachedCopy[], Download[]]> {
    return this.inTurn(() =>
      this.use(["copies", "downloads"], "readonly", (table) =>
        Promise.all([requestResult(table("copies").getAll()), requestResult(table("downloads").getAll())]),
      ),
    );
  }

  copies(renditions: RenditionID[]): Promise<(CachedCopy | undefined)[]> {
    return this.inTurn(() =>
      this.use(["copies"], "readonly", (table) =>
        Promise.all(renditions.map((rendition) => requestResult(table("copies").get(keyOf(rendition))))),
      ),
    );
  }

  downloads(): Promise<Download[]> {
    return this.inTurn(() =>
      this.use(["downloads"], "readonly", (table) => requestResult(table("downloads").getAll())),
    );
  }

  /** `undefined` if it is gone or damaged. It throws if the disk does not answer, which may pass. */
  segment(rendition: RenditionID, index: number): Promise<Segment | undefined> {
    return this.inTurn(async () => {
      const segment = await this.use<Segment | undefined>(["segments"], "readonly", (table) =>
        requestResult(table("segments").get([keyOf(rendition), index])),
      ).catch((error: unknown) => {
        // Chromium keeps large values in files of their own, and says this when one is gone.
        if (error instanceof DOMException && /^Not(Found|Readable)Error$/.test(error.name)) return undefined;
        throw error;
      });
      return segment && segment.hash === (await hashOf(segment.bytes)) ? segment : undefined;
    });
  }

  /** Says whether there was room. */
  save(
    { blank, segment: index, runs, temporaryLimit }: RangeReaderSave,
    bytes: ArrayBuffer,
  ): Promise<boolean> {
    const { rendition, edition } = blank;
    const key = keyOf(rendition);
    return this.inTurn(async () => {
      const segment: Segment = { edition, runs, bytes, hash: await hashOf(bytes) };
      const isSaved = await this.use(["copies", "segments"], "readwrite", async (table) => {
        const old: CachedCopy | undefined = await requestResult(table("copies").get(key));
        const isSame = JSON.stringify(old?.edition) === JSON.stringify(edition);
        const copy = old && isSame ? old : structuredClone(blank);
        if (old && !isSame) remove(key, table);
        if (copy.tier === "temporary") {
          const growth = bytes.byteLength - (copy.sizes[index] ?? 0);
          if ((await temporarySize(table)) + growth > temporaryLimit) return false;
        }
        copy.sizes[index] = bytes.byteLength;
        copy.changedAt = Math.max(copy.changedAt + 1, blank.changedAt);
        table("segments").put(segment, [key, index]);
        table("copies").put(copy, key);
        return true;
      });
      this.announce({ copy: rendition });
      return isSaved;
    });
  }

  change(changes: CopyChange[]): Promise<void> {
    return this.inTurn(async () => {
      await this.use(["copies", "segments"], "readwrite", async (table) => {
        for (const change of changes) {
          const key = keyOf(change.rendition);
          const copy: CachedCopy | undefined = await requestResult(table("copies").get(key));
          if (change.type === "remove") remove(key, table);
          else if (copy) table("copies").put(changed(copy, change, table), key);
        }
      });
      for (const { rendition } of changes) this.announce({ copy: rendition });
    });
  }

  saveDownloads(downloads: Download[], removed: string[]): Promise<void> {
    return this.inTurn(async () => {
      // Apart, because a full disk refuses the one and must not refuse the other.
      if (removed.length > 0) {
        await this.changeDownloads((table) => {
          for (const item of removed) table.delete(item);
        });
      }
      await this.changeDownloads((table) => {
        for (const download of downloads) table.put(download, download.item.id);
      });
      this.announce("downloads");
    });
  }

  erase(): Promise<void> {
    const all: Table[] = ["copies", "segments", "downloads"];
    return this.inTurn(() =>
      this.use(all, "readwrite", async (table) => {
        for (const name of all) table(name).clear();
      }),
    );
  }

  private changeDownloads(change: (table: IDBObjectStore) => void): Promise<void> {
    return this.database.transact(["downloads"], "readwrite", async (transaction) => {
      change(transaction.objectStore("downloads"));
      // A page that is being closed will not get as far as committing by itself.
      transaction.commit();
    });
  }

  private use<Value>(
    tables: Table[],
    mode: IDBTransactionMode,
    work: (table: Tables) => Promise<Value>,
  ): Promise<Value> {
    return this.database.transact(tables, mode, (transaction) =>
      work((table) => transaction.objectStore(table)),
    );
  }

  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const result = this.last.then(work);
    this.last = result.catch(() => undefined);
    return result;
  }
}

function remove(key: string, table: Tables): void {
  table("copies").delete(key);
  table("segments").delete(IDBKeyRange.bound([key, 0], [key, Infinity]));
}

async function temporarySize(table: Tables): Promise<number> {
  const copies: CachedCopy[] = await requestResult(table("copies").index("tier").getAll("temporary"));
  return copies.flatMap(({ sizes }) => sizes).reduce((sum, size) => sum + size, 0);
}

function changed(
  copy: CachedCopy,
  change: Exclude<CopyChange, { type: "remove" }>,
  table: Tables,
): CachedCopy {
  switch (change.type) {
    case "drop": {
      for (const index of change.segments) table("segments").delete([keyOf(copy.rendition), index]);
      const sizes = copy.sizes.map((size, index) => (change.segments.includes(index) ? 0 : size));
      return { ...copy, sizes, changedAt: copy.changedAt + 1 };
    }
    case "keep":
      return { ...copy, tier: "kept" };
    case "notePlay":
      return { ...copy, item: change.item, playedAt: change.playedAt };
    case "noteVerified":
      return { ...copy, item: change.item, verifiedAt: change.verifiedAt };
    case "relabel":
      return { ...copy, item: change.item };
  }
}
