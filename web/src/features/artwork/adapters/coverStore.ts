import type { KeyValueStore } from "../../../platform/storage/keyValueStore";

const byteLimit = 200 * 1024 * 1024;
/** The disk is trimmed after the first new picture, and again after each this many. */
const trimInterval = 200;
const day = 24 * 60 * 60 * 1000;
const usePrefix = "@use/";

interface StoredPicture {
  bytes: ArrayBuffer;
  type: string;
}

/** How release 0.1.0 stored a picture. It is converted when it is first read. */
interface StoredBlob {
  blob: Blob;
  usedAt: number;
}

interface Use {
  usedAt: number;
  size: number;
}

/**
 * The covers on the device, of which the least recently used are removed first.
 *
 * It stores no Blob: in WebKit, a Blob that was read from IndexedDB becomes unreadable once its record is
 * written again. The time of use has a record of its own, so a picture is written only once.
 */
export class CoverStore {
  private addedCount = 0;

  constructor(
    private readonly store: KeyValueStore,
    /** Whether the picture with this key stays whatever the limit. */
    private readonly isSpared: (key: string) => boolean,
  ) {}

  async get(key: string): Promise<Blob | undefined> {
    const [stored, use] = await Promise.all([
      this.store.get<StoredPicture | StoredBlob>(key),
      this.store.get<Use>(usePrefix + key),
    ]);
    if (!stored) return undefined;
    if ("blob" in stored) return this.convert(key, stored.blob);
    if (Date.now() - (use?.usedAt ?? 0) > day) void this.noteUse(key, stored.bytes.byteLength);
    return new Blob([stored.bytes], { type: stored.type });
  }

  async add(key: string, picture: Blob): Promise<void> {
    await this.write(key, { bytes: await picture.arrayBuffer(), type: picture.type });
    if (this.addedCount++ % trimInterval === 0) void this.trim();
  }

  /** A Blob that can no longer be read counts as missing, and is fetched again. */
  private async convert(key: string, blob: Blob): Promise<Blob | undefined> {
    const bytes = await blob.arrayBuffer().catch(console.warn);
    if (!bytes || bytes.byteLength === 0) return undefined;
    await this.write(key, { bytes, type: blob.type });
    return new Blob([bytes], { type: blob.type });
  }

  private async write(key: string, picture: StoredPicture): Promise<void> {
    await Promise.all([this.store.set(key, picture), this.noteUse(key, picture.bytes.byteLength)]);
  }

  private noteUse(key: string, size: number): Promise<void> {
    return this.store.set(usePrefix + key, { usedAt: Date.now(), size } satisfies Use);
  }

  private async trim(): Promise<void> {
    const newestFirst = [...(await this.uses())].sort(([, a], [, b]) => b.usedAt - a.usedAt);
    let total = 0;
    for (const [key, { size }] of newestFirst) {
      if (this.isSpared(key)) continue;
      total += size;
      if (total > byteLimit) await Promise.all([this.store.delete(key), this.store.delete(usePrefix + key)]);
    }
  }

  /** Of every picture. Only one that has no such record is read itself. */
  private async uses(): Promise<Map<string, Use>> {
    const recorded = await this.store.entries<Use>(usePrefix);
    const uses = new Map(recorded.map(([key, use]) => [key.slice(usePrefix.length), use]));
    for (const key of await this.store.keys()) {
      if (key.startsWith(usePrefix) || uses.has(key)) continue;
      const stored = await this.store.get<StoredPicture | StoredBlob>(key);
      if (!stored) continue;
      const use: Use =
        "blob" in stored
          ? { usedAt: stored.usedAt, size: stored.blob.size }
          : { usedAt: Date.now(), size: stored.bytes.byteLength };
      uses.set(key, use);
      await this.store.set(usePrefix + key, use);
    }
    return uses;
  }
}
