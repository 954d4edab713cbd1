import type { Series, SubscriptionImport } from "../../../generated/swift";
import { base64Of, saveFile } from "../../../platform/browser/files";
import type { Server } from "../../../platform/server/server";
import type { EpisodeProgress } from "./episodeProgress";
import type { PodcastsAPI } from "./podcastsAPI";

/** The server gives a large feed on a slow host five minutes. */
const forSlowFeed = { timeout: 330_000 };

/** Changes to the podcasts that the listener follows. `PodcastsAPI` lists them. */
export class Subscriptions {
  constructor(
    private readonly server: Server,
    private readonly podcastsAPI: PodcastsAPI,
    private readonly episodeProgress: EpisodeProgress,
  ) {}

  async add(address: string): Promise<Series> {
    return this.show(await this.server.call("subscribe", {}, { address }, forSlowFeed));
  }

  async refresh({ id: series }: Series): Promise<Series> {
    return this.show(await this.server.call("refreshSubscription", { series }, undefined, forSlowFeed));
  }

  async end({ id: series }: Series): Promise<void> {
    const episodes = await this.podcastsAPI.episodesOf(series).value();
    await this.server.call("unsubscribe", { series });
    this.episodeProgress.send({ type: "unsubscribed", items: episodes.map(({ item }) => item.id) });
    this.podcastsAPI.notePodcasts();
  }

  async import(file: File): Promise<SubscriptionImport> {
    const outcome = await this.server.call("importSubscriptions", {}, { base64: await base64Of(file) });
    this.podcastsAPI.notePodcasts();
    return outcome;
  }

  async export(): Promise<void> {
    saveFile(await this.server.bytes("exportSubscriptions", {}), "podcasts.opml");
  }

  private show(series: Series): Series {
    const others = (this.podcastsAPI.series().get().data ?? []).filter(({ id }) => id !== series.id);
    this.podcastsAPI.notePodcasts();
    this.podcastsAPI.series().put([series, ...others]);
    return series;
  }
}
