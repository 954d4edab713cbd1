import type { Mark, MarkChangesEvent } from "../../../generated/swift";
import type { CoreDriver } from "../../../platform/core/coreDriver";
import type { CatalogQueries } from "../../../platform/server/catalogQueries";
import type { Query } from "../../../platform/server/query";
import type { Server } from "../../../platform/server/server";

export type MarkLookup = (id: string) => Required<Mark>;

/** The listener's ratings, and favourite albums and artists: the server's, with the core's changes over them. */
export class Marks {
  private readonly query: Query<Mark[]>;
  private readonly byID = new WeakMap<Mark[], Map<string, Mark>>();
  private readonly tokens = new WeakMap<Mark[], number>();
  private readonly favouriteSongs = new WeakMap<string[], Set<string>>();
  private lastToken = 0;
  private lastLookup: { sources: unknown[]; lookup: MarkLookup } | undefined;

  constructor(
    server: Server,
    queries: CatalogQueries,
    private readonly core: CoreDriver,
  ) {
    this.query = queries.get("marks", async () => {
      const token = ++this.lastToken;
      // The core hands out the effects of one event before it is sent another.
      await Promise.resolve();
      this.send({ type: "reading", token });
      const marks = await server.call("marks", {});
      this.tokens.set(marks, token);
      return marks;
    });
  }

  readonly send = (event: MarkChangesEvent): void => this.core.send({ type: "marks", event });

  readonly subscribe = (watcher: () => void): (() => void) => {
    const stops = [this.query.subscribe(watcher), this.core.views.subscribe(watcher)];
    return () => {
      for (const stop of stops) stop();
    };
  };

  start(signal: AbortSignal): void {
    const stop = this.query.feed((marks) => {
      const token = this.tokens.get(marks);
      if (token) this.send({ type: "read", token });
    });
    signal.addEventListener("abort", stop);
  }

  of(id: string): Required<Mark> {
    const { marks, favourites } = this.core.views.get();
    const [changed, saved] = [marks, this.query.get().data].map((list) => list && this.index(list).get(id));
    const songs = this.favouriteSongs.get(favourites) ?? new Set(favourites);
    this.favouriteSongs.set(favourites, songs);
    return {
      id,
      rating: changed?.rating ?? saved?.rating ?? 0,
      isFavourite: changed?.isFavourite ?? saved?.isFavourite ?? songs.has(id),
    };
  }

  /** `of`, as a function that stays the same one until a mark changes. */
  readonly lookup = (): MarkLookup => {
    const { marks, favourites } = this.core.views.get();
    const sources = [marks, favourites, this.query.get().data];
    if (!this.lastLookup?.sources.every((source, place) => source === sources[place])) {
      this.lastLookup = { sources, lookup: (id) => this.of(id) };
    }
    return this.lastLookup.lookup;
  };

  noteChange(): void {
    this.query.invalidate();
  }

  private index(marks: Mark[]): Map<string, Mark> {
    const index = this.byID.get(marks) ?? new Map(marks.map((mark) => [mark.id, mark]));
    this.byID.set(marks, index);
    return index;
  }
}
