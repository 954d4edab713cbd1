import type { Bookmark, CoreEvent, PendingOperation, Preferences, QueueSnapshot } from "../generated/swift";
import type { Store } from "./store";

/** Each operation has a key of its own, so that two tabs never overwrite each other's. */
const outboxPrefix = "outbox/";

/** Keeps the core's snapshots on the device, and gives them back at launch. */
export class Keeping {
  constructor(
    private readonly send: (event: CoreEvent) => void,
    private readonly store: Store,
    signal: AbortSignal,
  ) {
    document.addEventListener("visibilitychange", () => document.hidden && send({ type: "leaving" }), {
      signal,
    });
  }

  async restore(): Promise<void> {
    const [preferences, queue, bookmark, outbox] = await Promise.all([
      this.store.get<Preferences>("preferences"),
      this.store.get<QueueSnapshot>("queue"),
      this.store.get<Bookmark>("bookmark"),
      this.store.entries<PendingOperation>(outboxPrefix),
    ]);
    this.send({ type: "restorePreferences", preferences });
    if (queue) this.send({ type: "restoreQueue", queue, bookmark });
    this.send({ type: "outbox", event: { type: "restore", operations: outbox.map(([, value]) => value) } });
  }

  savePreferences(preferences: Preferences): Promise<void> {
    return this.store.set("preferences", preferences);
  }

  saveQueue(queue: QueueSnapshot): Promise<void> {
    return this.store.set("queue", queue);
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
