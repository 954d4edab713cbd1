import type { Episode, Item, ResumePoint, Series, ShowNotes, Transcript } from "../../../generated/swift";
import type { CatalogQueries } from "../../../platform/server/catalogQueries";
import { everyPage } from "../../../platform/server/paging";
import type { Query } from "../../../platform/server/query";
import type { Server } from "../../../platform/server/server";

const podcastsPrefix = "podcasts/";

/** The listener's series and episodes, as queries that the screens watch. */
export class PodcastsAPI {
  constructor(
    private readonly server: Server,
    private readonly queries: CatalogQueries,
  ) {}

  /** The newest first. How far the listener is in each is in the core's view, which is never behind. */
  episodes(): Query<Episode[]> {
    return this.queries.get(`${podcastsPrefix}episodes`, () =>
      everyPage((page) => this.server.call("episodes", page)),
    );
  }

  /** All of a subscription's, of which `episodes` has only the new and the begun. */
  episodesOf(series: string): Query<Episode[]> {
    return this.queries.list(`${podcastsPrefix}episodesOf/${series}`, (page) =>
      this.server.call("episodes", { series, ...page }),
    );
  }

  showNotes(item: string): Query<ShowNotes> {
    return this.queries.get(`showNotes/${item}`, () => this.server.call("showNotes", { item }));
  }

  episode(item: string): Query<Episode> {
    return this.queries.get(`${podcastsPrefix}episode/${item}`, () => this.server.call("episode", { item }));
  }

  /** Its times fit this version of the audio, also if that is a download of an older one. */
  transcript({ id: item, audioVersion: version }: Item): Query<Transcript> {
    return this.queries.get(`transcript/${item}/${version}`, () =>
      this.server.call("transcript", { item, version }),
    );
  }

  resumePoints(): Query<ResumePoint[]> {
    return this.queries.get(`${podcastsPrefix}points`, () => this.server.call("resumePoints", {}));
  }

  series(): Query<Series[]> {
    return this.queries.get(`${podcastsPrefix}series`, () => this.server.call("allSeries", {}));
  }

  async setFeed({ id: series }: Series, isOn: boolean): Promise<void> {
    await this.server.call(isOn ? "openFeed" : "revokeFeed", { series });
    this.notePodcasts();
  }

  notePodcasts(): void {
    this.queries.invalidate(podcastsPrefix);
  }
}
