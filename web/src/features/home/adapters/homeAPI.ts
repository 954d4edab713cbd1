import type { Home, MixContents, MixKind, PageOfPastPlay, SearchHit } from "../../../generated/swift";
import type { CatalogQueries } from "../../../platform/server/catalogQueries";
import type { Query } from "../../../platform/server/query";
import type { Server } from "../../../platform/server/server";

const historyLength = 1000;
/** The queries that a listener's own plays change. */
export const playsPrefix = "plays/";

/** Home's shelves, mixes and play history, as queries that the screens watch. */
export class HomeAPI {
  constructor(
    private readonly server: Server,
    private readonly queries: CatalogQueries,
  ) {}

  home(): Query<Home> {
    return this.queries.get(`${playsPrefix}home`, () => this.server.call("home", {}));
  }

  mix(kind: MixKind, subject: string): Query<MixContents> {
    return this.queries.get(`mix/${kind}/${subject}`, () => this.server.call("mix", { kind, subject }));
  }

  history(): Query<PageOfPastPlay> {
    return this.queries.get(`${playsPrefix}history`, () =>
      this.server.call("history", { limit: historyLength }),
    );
  }

  mostPlayed(): Query<SearchHit[]> {
    return this.queries.get("mostPlayed", () => this.server.call("mostPlayed", {}));
  }

  notePlays(): void {
    this.queries.invalidate(playsPrefix);
  }
}
