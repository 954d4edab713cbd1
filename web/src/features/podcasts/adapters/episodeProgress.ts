import type { Item, ListenerSpeechEvent, ResumePoint, Transcript } from "../../../generated/swift";
import { sleep } from "../../../platform/browser/waiting";
import type { CoreDriver } from "../../../platform/core/coreDriver";
import { isSpoken } from "../../../platform/itemCapabilities";
import type { Navigation } from "../../../platform/navigation/navigation";
import type { PodcastsAPI } from "./podcastsAPI";

/** How long the shortcut waits to hear what other devices have played, before it goes by what is saved. */
const timeout = 3000;

/** Tells the core of the listener's episodes, of their place in each, and of the playing one's transcript. */
export class EpisodeProgress {
  private transcript: { of: Item; stop?: () => void } | undefined;

  private readonly askedAbout = new Set<string>();

  constructor(
    private readonly core: CoreDriver,
    private readonly podcastsAPI: PodcastsAPI,
    private readonly navigation: Navigation,
  ) {}

  readonly send = (event: ListenerSpeechEvent): void => this.core.send({ type: "speech", event });

  start(signal: AbortSignal): void {
    const { podcastsAPI, core, navigation } = this;
    const stops = [
      podcastsAPI.episodes().feed((all) => this.send({ type: "listed", items: all.map(({ item }) => item) })),
      podcastsAPI.resumePoints().feed((points) => {
        this.send({ type: "readPoints", points });
        this.listBegun(points);
      }),
      // The core hands out the effects of one event before it is sent another.
      core.views.subscribe(() => queueMicrotask(() => this.followTranscript())),
      navigation.route.subscribe(() => void this.followShortcut()),
      () => this.transcript?.stop?.(),
    ];
    for (const stop of stops) signal.addEventListener("abort", stop);
    this.followTranscript();
    void this.followShortcut();
  }

  /** An old episode of a subscription joins the list once it has been begun. */
  private listBegun(points: ResumePoint[]): void {
    const episodes = this.podcastsAPI.episodes();
    const listed = new Set(episodes.get().data?.map(({ item }) => item.id));
    // A part of an audiobook never joins it, so each is asked about once.
    const unlisted = points.filter(
      ({ item, position }) => position > 0 && !listed.has(item) && !this.askedAbout.has(item),
    );
    if (!episodes.get().data || unlisted.length === 0) return;
    for (const { item } of unlisted) this.askedAbout.add(item);
    episodes.refresh();
  }

  private followTranscript(): void {
    const { item } = this.core.views.get().player;
    const followed = this.transcript?.of;
    if (item?.id === followed?.id && item?.audioVersion === followed?.audioVersion) return;
    this.transcript?.stop?.();
    this.transcript = item && { of: item };
    if (!item || !this.transcript || !isSpoken(item)) return;
    this.transcript.stop = this.podcastsAPI
      .transcript(item)
      .feed((transcript) => this.load(item, transcript));
  }

  private load({ id: item }: Item, transcript: Transcript): void {
    const lines = transcript.lines.map(({ start }) => start);
    const chapters = transcript.chapters.map(({ start }) => start);
    this.core.send({
      type: "player",
      event: { type: "transcript", event: { type: "load", item, lines, chapters } },
    });
  }

  /** `#/continue` is an action, which neither Back nor the next launch may repeat. */
  private async followShortcut(): Promise<void> {
    const { podcastsAPI } = this;
    if (this.navigation.route.get().screen.name !== "continue") return;
    this.navigation.replace({ screen: { name: "home" } });
    await Promise.race([
      Promise.all([podcastsAPI.episodes().settled(), podcastsAPI.resumePoints().settled()]),
      sleep(timeout),
    ]);
    this.send({ type: "continueListening" });
  }
}
