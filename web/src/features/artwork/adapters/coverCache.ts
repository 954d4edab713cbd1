import { type ArtworkSize, outsidePicturePrefix } from "../../../generated/swift";
import { ConcurrencyLimiter } from "../../../platform/concurrencyLimiter";
import { Observable } from "../../../platform/observable";
import { unlessMissing } from "../../../platform/server/requestError";
import type { Server } from "../../../platform/server/server";
import type { KeyValueStore } from "../../../platform/storage/keyValueStore";
import { CoverStore } from "./coverStore";

/** How many pictures stay in memory while nothing shows them. */
const idleLimit = 300;
const sizes: ArtworkSize[] = ["small", "medium", "large"];

/** With neither, it is on its way. */
export interface PictureState {
  source?: string;
  hasFailed?: boolean;
}

/** One size of one cover. It is loaded while it is watched. */
export class CachedCover {
  private readonly state = new Observable<PictureState>({});
  private loading: AbortController | undefined;

  constructor(private readonly load: (signal: AbortSignal) => Promise<Blob>) {}

  get isWatched(): boolean {
    return this.state.isWatched;
  }

  readonly get = (): PictureState => this.state.get();

  readonly subscribe = (watcher: () => void): (() => void) => {
    const unsubscribe = this.state.subscribe(watcher);
    this.loadIfMissing();
    return () => {
      unsubscribe();
      // What has been scrolled past must not hold up what is on the screen.
      if (!this.isWatched) this.loading?.abort();
    };
  };

  loadIfMissing(): void {
    if (this.get().source || !this.isWatched || this.loading?.signal.aborted === false) return;
    const loading = new AbortController();
    this.loading = loading;
    const finish = (state: () => PictureState): void => {
      if (!loading.signal.aborted) this.state.set(state());
      loading.abort();
    };
    this.load(loading.signal).then(
      (blob) => finish(() => ({ source: URL.createObjectURL(blob) })),
      () => finish(() => ({ hasFailed: true })),
    );
  }

  release(): void {
    const { source } = this.get();
    if (source) URL.revokeObjectURL(source);
    this.state.set({});
  }
}

/** The one cache of covers, in memory and on disk, for every screen and the lock screen. */
export class CoverCache {
  /** The least recently asked for comes first. */
  private readonly memory = new Map<string, CachedCover>();
  private readonly disk: CoverStore;
  private readonly outside = new ConcurrencyLimiter(2);

  constructor(
    private readonly server: Server,
    store: KeyValueStore,
    /** The covers of music that is on the device stay as long as it does. */
    isSpared: (artwork: string) => boolean,
  ) {
    this.disk = new CoverStore(store, (key) => isSpared(key.slice(0, key.lastIndexOf("/"))));
  }

  picture(artwork: string, size: ArtworkSize): CachedCover {
    const key = `${artwork}/${size}`;
    const known = this.memory.get(key);
    const picture = known ?? new CachedCover((signal) => this.load(key, { artwork, size }, signal));
    this.memory.delete(key);
    if (!known) this.trimMemory();
    this.memory.set(key, picture);
    return picture;
  }

  /** Puts every size of these on the disk. */
  async keep(covers: string[]): Promise<void> {
    const { signal } = new AbortController();
    for (const artwork of covers) {
      for (const size of sizes)
        await unlessMissing(this.load(`${artwork}/${size}`, { artwork, size }, signal));
    }
  }

  /** For when the server is back. */
  retry(): void {
    for (const picture of this.memory.values()) picture.loadIfMissing();
  }

  release(): void {
    for (const picture of this.memory.values()) picture.release();
  }

  private async load(
    key: string,
    parameters: { artwork: string; size: ArtworkSize },
    signal: AbortSignal,
  ): Promise<Blob> {
    const stored = await this.disk.get(key);
    if (stored) return stored;
    const blob = await this.fetch(parameters, signal);
    this.disk.add(key, blob).catch(console.warn);
    return blob;
  }

  private fetch(parameters: { artwork: string; size: ArtworkSize }, signal: AbortSignal): Promise<Blob> {
    return parameters.artwork.startsWith(outsidePicturePrefix)
      ? this.outside.run(() => this.server.bytes("artwork", parameters, { signal, triesOnce: true }))
      : this.server.bytes("artwork", parameters, { signal });
  }

  private trimMemory(): void {
    const idle = [...this.memory].filter(([, picture]) => !picture.isWatched);
    for (const [key, picture] of idle.slice(0, -idleLimit)) {
      picture.release();
      this.memory.delete(key);
    }
  }
}
