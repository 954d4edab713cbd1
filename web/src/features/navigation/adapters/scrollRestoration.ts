import type { Navigation } from "../../../platform/navigation/navigation";
import {
  formatRoute,
  parseRoute,
  type Route,
  type Screen,
  sectionOf,
  tabOf,
} from "../../../platform/navigation/routes";
import type { KeyValueStore } from "../../../platform/storage/keyValueStore";

const storeKey = "whereabouts";
const pageLimit = 50;
const saveDelay = 200;
/** How long a page may take to grow to the place where it was left. */
const timeout = 5000;

/** Screens are kept as their addresses, which every later version can read. */
interface Saved {
  route: string;
  library: string;
  listen: string;
  browser?: string;
  scrolls: [page: string, top: number][];
  shelves: Record<string, number>;
}

/** What lay off the screen gets its true height only once it is in sight, which moves the page again. */
const framesToSettle = 2;

/** Remembers the screen and how far each page was scrolled, so that the app comes back as it was left. */
export class ScrollRestoration {
  /** The last screen of the Library section, and of the whole Listen tab. */
  library: Screen = { name: "library" };
  listen: Screen = this.library;
  /** Where the three-axis page was left. */
  browser: Screen = this.library;
  /** How far each shelf of Home is scrolled, by its name and what it starts with. */
  private shelves: Record<string, number> = {};
  private scrolls = new Map<string, number>();
  private page: string | undefined;
  private restoring: AbortController | undefined;
  private pendingSave: number | undefined;

  constructor(
    private readonly navigation: Navigation,
    private readonly store: KeyValueStore,
    private readonly signal: AbortSignal,
  ) {}

  async restore(): Promise<void> {
    const { navigation, signal } = this;
    const saved = await this.store.get<Saved>(storeKey);
    if (saved) {
      this.library = parseRoute(saved.library).screen;
      this.listen = parseRoute(saved.listen).screen;
      if (saved.browser) this.browser = parseRoute(saved.browser).screen;
      this.scrolls = new Map(saved.scrolls);
      this.shelves = saved.shelves;
      if (navigation.isBlank) navigation.replace(parseRoute(saved.route), "return");
    }
    const unsubscribe = navigation.route.subscribe(() => this.arrive());
    signal.addEventListener("abort", unsubscribe);
    addEventListener("scroll", () => this.noteScroll(), { passive: true, signal });
    document.addEventListener("visibilitychange", () => this.save(), { signal });
    this.arrive();
  }

  /** A shelf that has something new at its start shows that. */
  shelfPosition(name: string, first: string): number {
    return this.shelves[`${name} ${first}`] ?? 0;
  }

  noteShelf(name: string, first: string, left: number): void {
    const others = Object.entries(this.shelves).filter(([key]) => key.split(" ")[0] !== name);
    this.shelves = { ...Object.fromEntries(others), [`${name} ${first}`]: left };
    this.saveSoon();
  }

  /** For when something else is about to decide where the page is scrolled to. */
  stopRestoring(): void {
    this.restoring?.abort();
    this.restoring = undefined;
  }

  private arrive(): void {
    const route = this.navigation.route.get();
    const { screen } = route;
    if (sectionOf(screen) === "library") this.library = screen;
    if (screen.name === "library") this.browser = screen;
    if (tabOf(screen) === "listen" && screen.name !== "search") this.listen = screen;

    const page = pageOf(route);
    if (page !== this.page) {
      this.page = page;
      if (this.navigation.lastKind !== "return") this.scrolls.delete(page);
      this.scrollWhenTallEnough(this.scrolls.get(page) ?? 0);
    }
    this.save();
  }

  private scrollWhenTallEnough(top: number): void {
    this.stopRestoring();
    if (top === 0) return void scrollTo(0, 0);
    const restoring = new AbortController();
    const deadline = Date.now() + timeout;
    this.restoring = restoring;
    for (const name of ["wheel", "pointerdown", "keydown"]) {
      addEventListener(name, () => this.stopRestoring(), { passive: true, signal: restoring.signal });
    }
    let steadyFrames = 0;
    const attempt = (): void => {
      if (restoring.signal.aborted) return;
      steadyFrames = Math.abs(scrollY - top) < 1 ? steadyFrames + 1 : 0;
      if (steadyFrames === 0) scrollTo(0, top);
      if (steadyFrames === framesToSettle || Date.now() > deadline) this.stopRestoring();
      else requestAnimationFrame(attempt);
    };
    requestAnimationFrame(attempt);
  }

  private noteScroll(): void {
    if (this.restoring || !this.page) return;
    this.scrolls.delete(this.page);
    this.scrolls.set(this.page, scrollY);
    this.saveSoon();
  }

  private saveSoon(): void {
    this.pendingSave ??= setTimeout(() => this.save(), saveDelay);
  }

  private save(): void {
    clearTimeout(this.pendingSave);
    this.pendingSave = undefined;
    if (this.signal.aborted) return;
    void this.store.set(storeKey, {
      route: formatRoute(this.navigation.route.get()),
      library: formatRoute({ screen: this.library }),
      listen: formatRoute({ screen: this.listen }),
      browser: formatRoute({ screen: this.browser }),
      scrolls: [...this.scrolls].slice(-pageLimit),
      shelves: this.shelves,
    } satisfies Saved);
  }
}

/** Choosing an artist or an album in the library stays on one page. */
function pageOf({ screen }: Route): string {
  return screen.name === "library" ? screen.name : formatRoute({ screen });
}
