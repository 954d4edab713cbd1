import type { Series, SubscriptionImport } from "../../generated/swift";
import type { Catalog } from "../catalog";
import { base64Of, saveFile } from "../files";
import type { Server } from "../server";
import type { Speech } from "../speech";

/** Changes to the podcasts that the listener follows. The catalog lists them. */
export class Subscriptions {
  constructor(
    private readonly server: Server,
    private readonly catalog: Catalog,
    private readonly speech: Speech,
  ) {}

  async add(address: string): Promise<Series> {
    return this.show(await this.server.call("subscribe", {}, { address }));
  }

  async refresh({ id: series }: Series): Promise<Series> {
    return this.show(await this.server.call("refreshSubscription", { series }));
  }

  async end({ id: series }: Series): Promise<void> {
    const episodes = await this.catalog.episodesOf(series).value();
    await this.server.call("unsubscribe", { series });
    this.speech.send({ type: "unsubscribed", items: episodes.map(({ item }) => item.id) });
    this.catalog.notePodcasts();
  }

  async import(file: File): Promise<SubscriptionImport> {
    const outcome = await this.server.call("importSubscriptions", {}, { base64: await base64Of(file) });
    this.catalog.notePodcasts();
    return outcome;
  }

  async export(): Promise<void> {
    saveFile(await this.server.bytes("exportSubscriptions", {}), "podcasts.opml");
  }

  private show(series: Series): Series {
    const others = (this.catalog.series().get().data ?? []).filter(({ id }) => id !== series.id);
    this.catalog.notePodcasts();
    this.catalog.series().put([series, ...others]);
    return series;
  }
}
