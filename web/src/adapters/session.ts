import { canonicalJSON } from "../canonical";
import type { EditName, Item, ServerEvent, User } from "../generated/swift";
import { AccountAPI } from "./accountAPI";
import { canSetVolume, decoders } from "./audio";
import { showBadge } from "./badge";
import { Cache } from "./cache/cache";
import { Stock } from "./cache/stock";
import { CatalogQueries } from "./catalogQueries";
import { Core } from "./core";
import { Discover } from "./discover/discover";
import { Stations } from "./discover/stations";
import { Subscriptions } from "./discover/subscriptions";
import { followEvents } from "./events";
import { HomeAPI } from "./homeAPI";
import { Keeping } from "./keeping";
import { Kept } from "./kept";
import { LibraryAPI } from "./libraryAPI";
import { Listener, type Performers } from "./listener";
import { MediaAddresses } from "./media";
import { showOnLockScreen } from "./mediaSession";
import type { Navigation } from "./navigation";
import { Observable } from "./observable";
import { OfflineMetadata } from "./offlineMetadata";
import { Pictures } from "./pictures";
import { Player } from "./player";
import { PlaylistsAPI } from "./playlistsAPI";
import { PodcastsAPI } from "./podcastsAPI";
import { Push } from "./push";
import { Scanner } from "./scanner";
import { Search } from "./search";
import type { Server } from "./server";
import { ServerAPI } from "./serverAPI";
import { Speech } from "./speech";
import { Composer } from "./studio/composer";
import { Editors } from "./studio/editors";
import { Sampler } from "./studio/sampler";
import { Studio } from "./studio/studio";
import { Sync } from "./sync";
import { Gallery } from "./tidy/gallery";
import { Inquiries } from "./tidy/inquiries";
import { Tidy } from "./tidy/tidy";
import { Touches } from "./touches";
import { UserStorage } from "./userStorage";
import { UsersAPI } from "./usersAPI";
import { Wayfinding } from "./wayfinding";
import { Whereabouts } from "./whereabouts";

/** What a session needs from the app around it. */
export interface Surroundings {
  core: WebAssembly.Module;
  navigation: Navigation;
  onUndone: (edit: EditName) => void;
}

/** How long a sign-out waits for the last changes to reach the server. */
const deliveryPatience = 2000;

/** Everything that belongs to one user on one server. */
export class Session {
  readonly cache: Cache;
  readonly accountAPI: AccountAPI;
  readonly catalogQueries: CatalogQueries;
  readonly homeAPI: HomeAPI;
  readonly libraryAPI: LibraryAPI;
  readonly offlineMetadata: OfflineMetadata;
  readonly playlistsAPI: PlaylistsAPI;
  readonly podcastsAPI: PodcastsAPI;
  readonly scanner: Scanner;
  readonly serverAPI: ServerAPI;
  readonly usersAPI: UsersAPI;
  readonly composer: Composer;
  readonly discover: Discover;
  readonly editors: Editors;
  readonly gallery: Gallery;
  readonly inquiries: Inquiries;
  readonly isWelcomed: Kept<boolean>;
  readonly listener: Listener;
  readonly pictures: Pictures;
  readonly player: Player;
  /** The user, as the server last described them. */
  readonly profile: Observable<User>;
  readonly push: Push;
  readonly sampler: Sampler;
  readonly search: Search;
  readonly speech: Speech;
  readonly stations: Stations;
  readonly stock: Stock;
  readonly studio: Studio;
  readonly subscriptions: Subscriptions;
  readonly tidy: Tidy;
  readonly touches: Touches;
  readonly wayfinding: Wayfinding;
  readonly whereabouts: Whereabouts;
  private readonly isPlaying = new Observable(false);
  private readonly keeping: Keeping;
  private readonly sync: Sync;
  private readonly reversals: (() => void)[] = [];
  private lastListToken = 0;
  private readonly lifetime = new AbortController();

  private constructor(
    user: User,
    readonly server: Server,
    private readonly media: MediaAddresses,
    { store, disk, covers }: UserStorage,
    core: Core,
    canSetVolume: boolean,
    { navigation, onUndone }: Surroundings,
  ) {
    const { signal } = this.lifetime;
    const performers: Performers = {
      player: ({ effect }) => this.player.perform(effect),
      saveQueue: ({ entries, queue }) => this.keeping.saveQueue(entries, queue),
      saveBookmark: ({ bookmark }) => this.keeping.saveBookmark(bookmark),
      savePreferences: ({ preferences }) => this.keeping.savePreferences(preferences),
      outbox: ({ effect }) => this.sync.deliver(effect),
      handover: ({ effect }) => this.sync.handOver(effect),
      search: ({ effect }) => this.search.perform(effect),
      cache: ({ effect }) => this.cache.perform(effect),
      gesture: ({ effect }) => this.touches.perform(effect),
      go: ({ destination }) => this.wayfinding.go(destination),
      readCorrections: ({ since }) => this.sync.readCorrections(since),
      revert: ({ token }) => this.reversals[token]?.(),
      undone: ({ edit }) => onUndone(edit),
    };
    const seed = Math.floor(Math.random() * 2 ** 48);
    const launch = { type: "launch", seed, decoders: decoders(), canSetVolume } as const;
    const listener = new Listener(core, launch, performers, signal);
    const { send, views } = listener;
    views.subscribe(() => server.isOffline.set(views.get().cache.isOffline));
    views.subscribe(() => this.isPlaying.set(["loading", "playing"].includes(views.get().player.status)));

    const stock = new Stock(views);
    const catalogQueries = new CatalogQueries(server, store);
    const libraryAPI = new LibraryAPI(server, catalogQueries);
    const homeAPI = new HomeAPI(server, catalogQueries);
    const playlistsAPI = new PlaylistsAPI(server, catalogQueries);
    const podcastsAPI = new PodcastsAPI(server, catalogQueries);
    const offlineMetadata = new OfflineMetadata(server, store, libraryAPI, podcastsAPI);
    const pictures = new Pictures(server, covers, (id) => stock.has("artwork", id));
    this.listener = listener;
    this.stock = stock;
    this.catalogQueries = catalogQueries;
    this.libraryAPI = libraryAPI;
    this.homeAPI = homeAPI;
    this.playlistsAPI = playlistsAPI;
    this.podcastsAPI = podcastsAPI;
    this.offlineMetadata = offlineMetadata;
    this.pictures = pictures;
    this.scanner = new Scanner(server, catalogQueries, user.isOwner);
    this.cache = new Cache(
      { listener, server, media, offlineMetadata, playlistsAPI, pictures, store, disk },
      signal,
    );
    this.player = new Player((event) => send({ type: "player", event }), server, media, signal);
    this.discover = new Discover(server, store);
    this.stations = new Stations(server, store, listener);
    this.search = new Search({ listener, server, offlineMetadata, discover: this.discover, stock, store });
    this.speech = new Speech(listener, podcastsAPI, navigation);
    this.subscriptions = new Subscriptions(server, podcastsAPI, this.speech);
    this.touches = new Touches((event) => send({ type: "gesture", event }), signal);
    this.whereabouts = new Whereabouts(navigation, store, signal);
    this.wayfinding = new Wayfinding(this.listener, navigation, this.whereabouts, signal);
    this.keeping = new Keeping(send, store, signal);
    this.sync = new Sync(send, server, homeAPI, playlistsAPI, podcastsAPI, this.keeping);
    this.studio = new Studio(server, store, podcastsAPI);
    this.composer = new Composer(listener, this.studio, navigation, store);
    this.editors = new Editors(this.studio, store);
    this.sampler = new Sampler(media, () => this.player.send({ type: "pause" }));
    this.tidy = new Tidy(server, store, catalogQueries);
    this.gallery = new Gallery(this.tidy);
    this.inquiries = new Inquiries(this.tidy, signal);
    this.push = new Push(server);
    this.accountAPI = new AccountAPI(server, catalogQueries);
    this.serverAPI = new ServerAPI(server, catalogQueries);
    this.usersAPI = new UsersAPI(server);
    this.profile = new Observable(user);
    this.isWelcomed = new Kept(store, "isWelcomed", false);
  }

  static async open(
    serverID: string,
    user: User,
    server: Server,
    surroundings: Surroundings,
  ): Promise<Session> {
    const storage = new UserStorage(serverID, user.id);
    const { store, disk } = storage;
    const [media, core, isAdjustable] = await Promise.all([
      MediaAddresses.open(server, store, disk.name),
      Core.start(surroundings.core),
      canSetVolume(),
    ]);
    const session = new Session(user, server, media, storage, core, isAdjustable, surroundings);
    await session.start();
    return session;
  }

  get user(): User {
    return this.profile.get();
  }

  /** Plays a track that was found on its own, within its album. */
  async playInAlbum(found: Item | Promise<Item>): Promise<void> {
    const token = ++this.lastListToken;
    this.player.send({ type: "awaitList", token });
    const item = await found;
    const tracks = item.albumID ? await this.libraryAPI.tracks(item.albumID).value() : [];
    this.player.send({ type: "playAwaited", item, items: tracks.map((track) => track.item), token });
  }

  /** Puts an edit that the core knows nothing about into its history of what can be undone. */
  offerUndo(subject: string, revert: () => void): void {
    this.listener.send({ type: "edited", subject, token: this.reversals.push(revert) - 1 });
  }

  /** Pauses, saves the position, and gives the server a moment to get what is still unsent. */
  async deliverChanges(): Promise<void> {
    const { send, views } = this.listener;
    this.player.send({ type: "pause" });
    send({ type: "leaving" });
    await new Promise<void>((resolve) => {
      const check = (): void => {
        const { notices, cache } = views.get();
        if (notices.unsentCount === 0 || cache.isOffline) resolve();
      };
      views.subscribe(check);
      setTimeout(resolve, deliveryPatience);
      check();
    });
  }

  /** Stops the sound and every connection. */
  close(): void {
    this.lifetime.abort();
    this.pictures.release();
  }

  keepMediaToken(isKept: boolean): Promise<void> {
    return this.media.keepToken(isKept);
  }

  /** It is also how a device that has been revoked finds out. */
  private async readProfile(): Promise<void> {
    const user = await this.server.call("me", {}).catch(() => this.user);
    if (canonicalJSON(user) !== canonicalJSON(this.user)) this.profile.set(user);
  }

  private async start(): Promise<void> {
    const { signal } = this.lifetime;
    await Promise.all([
      this.cache.restore(),
      this.keeping.restore(),
      this.search.restore(),
      this.whereabouts.restore(),
      this.composer.restore(),
      this.editors.restore(),
      this.isWelcomed.restore(),
    ]);
    showOnLockScreen(this.listener, this.pictures, this.stations.onAir, signal);
    this.stations.start(signal);
    const stopFeeding = this.discover
      .status()
      .feed(({ services }) =>
        this.search.send({ type: "useOutsideServices", isOn: services.includes("netEase") }),
      );
    signal.addEventListener("abort", stopFeeding);
    this.sync.feedPlaylists(signal);
    this.speech.start(signal);
    this.composer.followShares(signal);
    this.push.renew().catch(console.warn);
    showBadge(this.listener, signal);
    const onOpen = (): void => {
      this.catalogQueries.refreshAll();
      void this.scanner.refresh();
      void this.readProfile();
      this.accountAPI.refresh();
      this.serverAPI.refresh();
      if (this.user.isOwner) void this.tidy.findFingerprinting();
      this.studio.refresh();
      this.discover.refresh();
      this.stations.refresh();
      this.editors.saveAll();
      this.pictures.retry();
      this.listener.send({ type: "connected" });
    };
    const onEvent = (event: ServerEvent): void => {
      this.scanner.apply(event);
      this.homeAPI.apply(event);
      this.playlistsAPI.apply(event);
      this.podcastsAPI.apply(event);
      this.libraryAPI.apply(event);
      this.studio.apply(event);
      this.tidy.apply(event);
      this.discover.apply(event);
      this.stations.apply(event);
      this.accountAPI.apply(event);
      this.serverAPI.apply(event);
      if (event.kind === "accountChanged") void this.readProfile();
      if (event.kind === "itemsCorrected") this.listener.send({ type: "itemsCorrected" });
      if (event.kind === "queueChanged") this.listener.send({ type: "handover", event: { type: "changed" } });
      if (event.kind === "playbackTakenOver")
        this.listener.send({ type: "handover", event: { type: "takeoverAnnounced" } });
    };
    const onLost = (): void => this.cache.send({ type: "connectionLost" });
    const { isOffline } = this.server;
    followEvents(this.media, { isOffline, isPlaying: this.isPlaying, onLost, onOpen, onEvent }, signal);
  }
}
