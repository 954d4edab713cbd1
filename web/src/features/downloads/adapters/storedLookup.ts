import type { StorageView, StoredView } from "../../../generated/swift";
import type { CoreDriver } from "../../../platform/core/coreDriver";

/** `kept` gets the green tick, and `unavailable` is dimmed. */
export type Availability = "kept" | "unavailable" | undefined;

/** The core's lists of what is on the device, in a form that each row can ask quickly. */
export class StoredLookup {
  readonly subscribe: (watcher: () => void) => () => void;
  private readonly sets = new WeakMap<string[], Set<string>>();
  private readonly keptCounts = new WeakMap<StorageView, Map<string, number>>();

  constructor(private readonly views: CoreDriver["views"]) {
    this.subscribe = views.subscribe;
  }

  item(id: string): Availability {
    return this.has("kept", id) ? "kept" : this.unless("playable", id);
  }

  album(id: string, trackCount = Infinity): Availability {
    const { storage } = this.views.get();
    const counts =
      this.keptCounts.get(storage) ?? new Map(storage.albums.map((one) => [one.id, one.keptCount]));
    this.keptCounts.set(storage, counts);
    return (counts.get(id) ?? 0) >= trackCount ? "kept" : this.unless("albums", id);
  }

  artist(id: string): Availability {
    return this.unless("artists", id);
  }

  has(kind: keyof StoredView, id: string): boolean {
    const list = this.views.get().stored[kind];
    const set = this.sets.get(list) ?? new Set(list);
    this.sets.set(list, set);
    return set.has(id);
  }

  private unless(kind: keyof StoredView, id: string): Availability {
    return this.views.get().cache.isOffline && !this.has(kind, id) ? "unavailable" : undefined;
  }
}
