import type { SearchEffect, SearchEvent, SearchResults, SearchSnapshot } from "../generated/swift";
import { RequestError, type Server } from "./server";
import type { Store } from "./store";

const snapshotKey = "search";

/** Performs the effects of the core's search. It decides nothing. */
export class Search {
  /** Why the latest request that failed did so. */
  lastError: RequestError | undefined;

  constructor(
    readonly send: (event: SearchEvent) => void,
    private readonly server: Server,
    private readonly store: Store,
  ) {}

  async restore(): Promise<void> {
    const snapshot = await this.store.get<SearchSnapshot>(snapshotKey);
    if (snapshot) this.send({ type: "restore", snapshot });
  }

  async perform(effect: SearchEffect): Promise<void> {
    switch (effect.type) {
      case "suggest":
        return this.answer(effect.token, this.server.call("suggest", { q: effect.text }));
      case "fetchPage": {
        const { text, scope, offset, limit } = effect;
        return this.answer(effect.token, this.server.call("search", { q: text, scope, offset, limit }));
      }
      case "suggestOutside":
        // The server has no outside service to ask, so this app never switches them on.
        return this.send({ type: "failed", token: effect.token });
      case "wait":
        setTimeout(() => this.send({ type: "waited", token: effect.token }), effect.milliseconds);
        return;
      case "save":
        return this.store.set(snapshotKey, effect.snapshot);
    }
  }

  private async answer(token: number, request: Promise<SearchResults>): Promise<void> {
    try {
      this.send({ type: "answered", results: await request, token });
    } catch (cause) {
      this.lastError = RequestError.from(cause);
      this.send({ type: "failed", token });
    }
  }
}
