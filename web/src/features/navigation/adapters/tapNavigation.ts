import type { Item, TapNavigationDestination, TapNavigationEvent } from "../../../generated/swift";
import { scrollToTop } from "../../../platform/browser/viewport";
import type { CoreDriver } from "../../../platform/core/coreDriver";
import type { Navigation } from "../../../platform/navigation/navigation";
import { type Screen, sectionOf } from "../../../platform/navigation/routes";
import { Observable } from "../../../platform/observable";
import type { ScrollRestoration } from "./scrollRestoration";

const catalogScreens: Screen["name"][] = [
  "library",
  "artists",
  "albums",
  "songs",
  "genres",
  "composers",
  "folders",
];

/** Tells the core what is shown, and goes where it says. */
export class TapNavigation {
  /** What to bring to the middle of the screen. The list that has it does so, and clears it. */
  readonly wanted = new Observable<{ item?: string; queueRow?: number } | undefined>(undefined);
  private shownAlbum: string | undefined;

  constructor(
    private readonly core: CoreDriver,
    private readonly navigation: Navigation,
    private readonly scrollRestoration: ScrollRestoration,
    signal: AbortSignal,
  ) {
    const unsubscribe = navigation.route.subscribe(() => this.arrive());
    signal.addEventListener("abort", unsubscribe);
    this.arrive();
  }

  readonly send = (event: TapNavigationEvent): void => this.core.send({ type: "navigation", event });

  go(destination: TapNavigationDestination): void {
    const { navigation } = this;
    switch (destination.type) {
      case "section": {
        const { section } = destination;
        navigation.go(
          { screen: section === "library" ? this.scrollRestoration.library : { name: section } },
          "return",
        );
        break;
      }
      case "downloads":
        navigation.replace({ screen: { name: "downloaded" } });
        break;
      case "top":
        scrollToTop();
        break;
      case "queueRow":
        this.want({ queueRow: destination.index });
        break;
      case "album":
        this.showAlbum(destination.item);
        break;
      case "follow":
        this.follow(destination.item);
        break;
      case "fullPlayer":
        if (this.core.views.get().player.item)
          navigation.go({ ...navigation.route.get(), isPlayerOpen: true });
        break;
      default:
        destination satisfies never;
    }
  }

  /** From the full player, the new screen takes its place. */
  open(screen: Screen): void {
    if (this.navigation.route.get().isPlayerOpen) this.navigation.replace({ screen });
    else this.navigation.go({ screen });
  }

  showAlbum({ id, albumID }: Item): void {
    if (!albumID) return;
    this.open({ name: "album", album: albumID });
    this.want({ item: id });
  }

  /** With the playing track in the middle. */
  showQueue(): void {
    this.open({ name: "queue" });
    this.send({ type: "choose", section: "queue" });
  }

  private follow({ id, albumID: album, artistID: artist }: Item): void {
    const { screen } = this.navigation.route.get();
    if (!album) return;
    if (screen.name === "album" && screen.album !== album)
      this.navigation.replace({ screen: { ...screen, album } }, "follow");
    if (screen.name === "library" && album !== this.shownAlbum) {
      this.navigation.replace({ screen: { name: "library", artist, album } }, "follow");
    }
    this.want({ item: id });
  }

  showingAlbum(album: string | undefined): void {
    this.shownAlbum = album;
    this.send({ type: "showingAlbum", album });
  }

  private want(target: { item?: string; queueRow?: number }): void {
    // It may hear of a new screen after this does.
    queueMicrotask(() => this.scrollRestoration.stopRestoring());
    this.wanted.set(target);
  }

  private arrive(): void {
    const { screen, isPlayerOpen = false } = this.navigation.route.get();
    this.wanted.set(undefined);
    const isReturn = this.navigation.lastKind === "return";
    this.send({ type: "arrived", section: sectionOf(screen), isPlayerOpen, isReturn });
    if (catalogScreens.includes(screen.name))
      this.send({ type: "browsing", artist: screen.name === "library" ? screen.artist : undefined });
  }
}
