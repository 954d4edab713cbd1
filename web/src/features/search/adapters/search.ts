import {
  type SearchEffect,
  type SearchEvent,
  type SearchResults,
  type SearchSnapshot,
  type StoredQuery,
  suggestionCount,
} from "../../../generated/swift";
import type { CoreDriver } from "../../../platform/core/coreDriver";
import { RequestError } from "../../../platform/server/requestError";
import type { Server } from "../../../platform/server/server";
import type { KeyValueStore } from "../../../platform/storage/keyValueStore";
import type { DiscoverAPI } from "../../discover/adapters/discoverAPI";
import type { OfflineMetadata } from "../../downloads/adapters/offlineMetadata";
import type { StoredLookup } from "../../downloads/adapters/storedLookup";

const snapshotKey = "search";

interface Parts {
  core: CoreDriver;
  server: Server;
  offlineMetadata: OfflineMetadata;
  discoverAPI: DiscoverAPI;
  storedLookup: StoredLookup;
  store: KeyValueStore;
}

/** Performs the effects of the core's search. It decides nothing. */
export class Search {
  /** Why the latest request that failed did so. */
  lastError: RequestError | undefined;
  /** The list of stored items whose keys the core has, and how many those are. */
  private learnt: { playable: string[]; keysRevision: number; count: number } | undefined;

  constructor(private readonly parts: Parts) {}

  readonly send = (event: SearchEvent): void => this.parts.core.send({ type: "search", event });

  async restore(): Promise<void> {
    const snapshot = await this.parts.store.get<SearchSnapshot>(snapshotKey);
    if (snapshot) this.send({ type: "restore", snapshot });
  }

  async perform(effect: SearchEffect): Promise<void> {
    const { server, store } = this.parts;
    switch (effect.type) {
      case "suggest": {
        const query = { text: effect.text, scope: "all", offset: 0, limit: suggestionCount } as const;
        return this.answer(effect.token, query, () => server.call("suggest", { q: effect.text }));
      }
      case "fetchPage": {
        const { text, scope, offset, limit } = effect;
        return this.answer(effect.token, effect, () =>
          server.call("search", { q: text, scope, offset, limit }),
        );
      }
      case "suggestOutside": {
        const texts = await this.parts.discoverAPI.suggestions(effect.text).catch(() => []);
        return this.send({ type: "suggested", texts, token: effect.token });
      }
      case "wait":
        setTimeout(() => this.send({ type: "waited", token: effect.token }), effect.milliseconds);
        return;
      case "save":
        return store.set(snapshotKey, effect.snapshot);
    }
  }

  private async answer(token: number, query: StoredQuery, ask: () => Promise<SearchResults>): Promise<void> {
    if (await this.searchStored(token, query)) return;
    try {
      this.send({ type: "answered", results: await ask(), token });
    } catch (cause) {
      if (await this.searchStored(token, query)) return;
      this.lastError = RequestError.from(cause);
      this.send({ type: "failed", token });
    }
  }

  /** Says whether it did, which takes no network and something on the device. */
  private async searchStored(token: number, query: StoredQuery): Promise<boolean> {
    const { core, offlineMetadata, storedLookup } = this.parts;
    const {
      cache,
      stored: { playable },
    } = core.views.get();
    if (!cache.isOffline || !cache.isOpen) return false;
    const { keysRevision } = offlineMetadata;
    if (this.learnt?.playable !== playable || this.learnt.keysRevision !== keysRevision) {
      const keys = await offlineMetadata.searchKeys((item) => storedLookup.has("playable", item));
      core.send({ type: "learnKeys", keys });
      this.learnt = { playable, keysRevision, count: keys.length };
    }
    if (this.learnt.count === 0) return false;
    core.send({ type: "searchStored", query, token });
    return true;
  }
}
