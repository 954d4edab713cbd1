import type {
  Bookmark,
  Entry,
  EntryListPatch,
  ListenerEvent,
  PendingOperation,
  Preferences,
  QueueSnapshot,
} from "../../generated/swift";
import type { KeyValueStore } from "../storage/keyValueStore";
import { patched } from "./patch";

/** Each operation has a key of its own, so that two tabs never overwrite each other's. */
export const outboxPrefix = "outbox/";

/** Keeps the core's snapshots on the device, and gives them back at launch. */
export class CorePersistence {
  private entries: Entry[] = [];
  private readonly tabs: BroadcastChannel;

  constructor(
    private readonly send: (event: ListenerEvent) => void,
    private readonly store: KeyValueStore,
    signal: AbortSignal,
  ) {
    this.tabs = new BroadcastChannel(`${store.name}/queue`);
    this.tabs.onmessage = () => send({ type: "queueOverwritten" });
    signal.addEventListener("abort", () => this.tabs.close());
    document.addEventListener("visibilitychange", () => document.hidden && send({ type: "leaving" }), {
      signal,
    });
  }

  async restore(): Promise<void> {
    const [preferences, saved, bookmark, outbox] = await Promise.all([
      this.store.get<Preferences>("preferences"),
      this.store.get<{ entries: Entry[]; queue: QueueSnapshot }>("queue"),
      this.store.get<Bookmark>("bookmark"),
      this.store.entries<PendingOperation>(outboxPrefix),
    ]);
    this.send({ type: "restorePreferences", preferences });
    this.entries = saved?.entries ?? [];
    if (saved) this.send({ type: "restoreQueue", ...saved, bookmark });
    this.send({ type: "outbox", event: { type: "restore", operations: outbox.map(([, value]) => value) } });
  }

  savePreferences(preferences: Preferences): Promise<void> {
    return this.store.set("preferences", preferences);
  }

  saveQueue(patch: EntryListPatch, queue: QueueSnapshot): Promise<void> {
    this.entries = patched(this.entries, patch);
    this.tabs.postMessage(undefined);
    return this.store.set("queue", { entries: this.entries, queue });
  }

  saveBookmark(bookmark: Bookmark): Promise<void> {
    return this.store.set("bookmark", bookmark);
  }

  keep(pending: PendingOperation): Promise<void> {
    return this.store.set(outboxPrefix + pending.operation.id, pending);
  }

  async forget(ids: string[]): Promise<void> {
    await Promise.all(ids.map((id) => this.store.delete(outboxPrefix + id)));
  }
}
