import type { Item, ResumePoint, SpeechEvent, Transcript } from "../generated/swift";
import { isSpoken } from "../items";
import type { Catalog } from "./catalog";
import type { Listener } from "./listener";
import type { Navigation } from "./navigation";

/** How long the shortcut waits to hear what other devices have played, before it goes by what is saved. */
const patience = 3000;

/** Tells the core of the listener's episodes, of their place in each, and of the playing one's transcript. */
export class Speech {
  private transcript: { of: Item; stop?: () => void } | undefined;

  constructor(
    private readonly listener: Listener,
    private readonly catalog: Catalog,
    private readonly navigation: Navigation,
  ) {}

  readonly send = (event: SpeechEvent): void => this.listener.send({ type: "speech", event });

  start(signal: AbortSignal): void {
    const { catalog, listener, navigation } = this;
    const stops = [
      catalog.episodes().feed((all) => this.send({ type: "listed", items: all.map(({ item }) => item) })),
      catalog.resumePoints().feed((points) => {
        this.send({ type: "readPoints", points });
        this.listBegun(points);
      }),
      // The core hands out the effects of one event before it is sent another.
      listener.views.subscribe(() => queueMicrotask(() => this.followTranscript())),
      navigation.route.subscribe(() => void this.followShortcut()),
      () => this.transcript?.stop?.(),
    ];
    for (const stop of stops) signal.addEventListener("abort", stop);
    this.followTranscript();
    void this.followShortcut();
  }

  /** An old episode of a subscription joins the list once it has been begun. */
  private listBegun(points: ResumePoint[]): void {
    const episodes = this.catalog.episodes();
    const listed = new Set(episodes.get().data?.map(({ item }) => item.id));
    if (episodes.get().data && points.some(({ item, position }) => position > 0 && !listed.has(item)))
      episodes.refresh();
  }

  private followTranscript(): void {
    const { item } = this.listener.views.get().player;
    const followed = this.transcript?.of;
    if (item?.id === followed?.id && item?.audioVersion === followed?.audioVersion) return;
    this.transcript?.stop?.();
    this.transcript = item && { of: item };
    if (!item || !this.transcript || !isSpoken(item)) return;
    this.transcript.stop = this.catalog.transcript(item).feed((transcript) => this.load(item, transcript));
  }

  private load({ id: item }: Item, transcript: Transcript): void {
    const lines = transcript.lines.map(({ start }) => start);
    const chapters = transcript.chapters.map(({ start }) => start);
    this.listener.send({
      type: "player",
      event: { type: "transcript", event: { type: "load", item, lines, chapters } },
    });
  }

  /** `#/continue` is an action, which neither Back nor the next launch may repeat. */
  private async followShortcut(): Promise<void> {
    const { catalog } = this;
    if (this.navigation.route.get().screen.name !== "continue") return;
    this.navigation.replace({ screen: { name: "home" } });
    await Promise.race([
      Promise.all([catalog.episodes().settled(), catalog.resumePoints().settled()]),
      new Promise((resolve) => setTimeout(resolve, patience)),
    ]);
    this.send({ type: "continueListening" });
  }
}
