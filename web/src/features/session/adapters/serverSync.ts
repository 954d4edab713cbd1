import type {
  Change,
  ListenerEvent,
  ListenerOperation,
  OutboxEffect,
  OutboxEvent,
  PlaylistsReading,
  QueueSyncEffect,
  QueueSyncEvent,
  ServerData,
} from "../../../generated/swift";
import type { CorePersistence } from "../../../platform/core/corePersistence";
import { everyPage } from "../../../platform/server/paging";
import type { Query } from "../../../platform/server/query";
import { RequestError } from "../../../platform/server/requestError";
import type { Server } from "../../../platform/server/server";
import type { PlaylistsAPI } from "../../playlists/adapters/playlistsAPI";
import type { Refresher } from "./refresher";

const outdatedBy: Partial<Record<Change["type"], ServerData>> = {
  played: "plays",
  reached: "resumePoints",
  rate: "marks",
  setFavourite: "marks",
};

/** Carries the listener's changes and their queue between the core and the server. */
export class ServerSync {
  constructor(
    private readonly send: (event: ListenerEvent) => void,
    private readonly server: Server,
    private readonly refresher: Refresher,
    private readonly playlistsAPI: PlaylistsAPI,

    private readonly persistence: CorePersistence,
  ) {}

  /** The core lays the edits that are on their way over what the server has. */
  feedPlaylists(signal: AbortSignal): void {
    const feed = <Data>(query: Query<Data>, reading: (data: Data) => PlaylistsReading): void => {
      const unsubscribe = query.feed((data) => this.send({ type: "read", reading: reading(data) }));
      signal.addEventListener("abort", unsubscribe);
    };
    feed(this.playlistsAPI.playlists(), (playlists) => ({ type: "list", playlists }));
    feed(this.playlistsAPI.favourites(), (items) => ({ type: "favourites", items }));
  }

  async deliver(effect: OutboxEffect): Promise<void> {
    switch (effect.type) {
      case "keep":
        return this.persistence.keep(effect.pending);
      case "forget":
        return this.persistence.forget(effect.ids);
      case "send":
        return this.send({ type: "outbox", event: await this.post(effect.operations, effect.token) });
    }
  }

  async syncQueue(effect: QueueSyncEffect): Promise<void> {
    const event = await this.ask(effect).catch((cause: unknown): QueueSyncEvent => {
      RequestError.reportIfUnexpected(cause);
      return { type: "failed", token: effect.token };
    });
    this.send({ type: "queueSync", event });
  }

  /** After a failure, the core asks again when it is next connected. */
  async readCorrections(since: number | undefined): Promise<void> {
    const corrections = await this.server.call("correctedItems", { since }).catch(() => undefined);
    if (corrections) this.send({ type: "correctionsRead", ...corrections });
  }

  private async post(operations: ListenerOperation[], token: number): Promise<OutboxEvent> {
    try {
      const { refused } = await this.server.call("applyOperations", {}, { operations, sentAt: Date.now() });
      for (const { change } of operations) {
        if ("playlist" in change) this.playlistsAPI.notePlaylists(change.playlist);
        this.refresher.refresh(outdatedBy[change.type] ?? "playlists");
      }
      return { type: "delivered", refused: refused.map(({ id }) => id), token };
    } catch (cause) {
      RequestError.reportIfUnexpected(cause);
      return { type: "failed", token };
    }
  }

  private async ask(effect: QueueSyncEffect): Promise<QueueSyncEvent> {
    const { token } = effect;
    switch (effect.type) {
      case "send": {
        const { needsEntries, isTakenOver } = await this.server.call("saveQueue", {}, effect.update);
        return isTakenOver ? { type: "takenOver", token } : { type: "sent", needsEntries, token };
      }
      case "check":
        return { type: "checked", ...(await this.server.call("savedQueue", {})), token };
      case "fetch": {
        const entries = await everyPage((page) =>
          this.server.call("savedQueueEntries", { history: effect.history, ...page }),
        );
        return { type: "fetched", entries, token };
      }
    }
  }
}
