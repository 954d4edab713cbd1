import { deliveryTimeout, type Item, type User } from "../../../generated/swift";
import { canSetVolume, decoders } from "../../../platform/audio/audioSupport";
import { Gestures } from "../../../platform/browser/gestures";
import { Core } from "../../../platform/core/core";
import { CoreDriver, type EffectHandlers } from "../../../platform/core/coreDriver";
import { CorePersistence } from "../../../platform/core/corePersistence";
import { QueryEditing } from "../../../platform/core/queryEditing";
import type { Navigation } from "../../../platform/navigation/navigation";
import { Observable } from "../../../platform/observable";
import { CatalogQueries } from "../../../platform/server/catalogQueries";
import { EventStream } from "../../../platform/server/eventStream";
import { MediaAddresses } from "../../../platform/server/mediaAddresses";
import type { Server } from "../../../platform/server/server";
import { PersistedValue } from "../../../platform/storage/persistedValue";
import { AccountAPI } from "../../account/adapters/accountAPI";
import { UsersAPI } from "../../account/adapters/usersAPI";
import { CoverCache } from "../../artwork/adapters/coverCache";
import { DiscoverAPI } from "../../discover/adapters/discoverAPI";
import { AudioCache } from "../../downloads/adapters/audioCache";
import type { StoredTrack } from "../../downloads/adapters/offlineMetadata";
import { OfflineMetadata } from "../../downloads/adapters/offlineMetadata";
import { StoredLookup } from "../../downloads/adapters/storedLookup";
import { HomeAPI } from "../../home/adapters/homeAPI";
import { ImportsAPI } from "../../imports/adapters/importsAPI";
import { ImportUploader } from "../../imports/adapters/importUploader";
import { LibraryAPI } from "../../library/adapters/libraryAPI";
import { Scanner } from "../../library/adapters/scanner";
import { ListsAPI } from "../../lists/adapters/listsAPI";
import { migrateSavedLists } from "../../lists/adapters/migrateSavedLists";
import { Marks } from "../../marks/adapters/marks";
import { ScrollRestoration } from "../../navigation/adapters/scrollRestoration";
import { TapNavigation } from "../../navigation/adapters/tapNavigation";
import type { EditAnnouncer } from "../../notices/editAnnouncer";
import { showAppBadge } from "../../notifications/adapters/appBadge";
import { PushSubscriber } from "../../notifications/adapters/pushSubscriber";
import { showOnLockScreen } from "../../player/adapters/mediaSession";
import { Player } from "../../player/adapters/player";
import { PlaylistsAPI } from "../../playlists/adapters/playlistsAPI";
import { EpisodeProgress } from "../../podcasts/adapters/episodeProgress";
import { PodcastsAPI } from "../../podcasts/adapters/podcastsAPI";
import { Subscriptions } from "../../podcasts/adapters/subscriptions";
import { Stations } from "../../radio/adapters/stations";
import { Search } from "../../search/adapters/search";
import { ServerAPI } from "../../servers/adapters/serverAPI";
import { DraftEditors } from "../../studio/adapters/draftEditors";
import { EpisodeComposer } from "../../studio/adapters/episodeComposer";
import { StudioAPI } from "../../studio/adapters/studioAPI";
import { VoicePreview } from "../../studio/adapters/voicePreview";
import { DuplicateChecks } from "../../tidy/adapters/duplicateChecks";
import { PictureImporter } from "../../tidy/adapters/pictureImporter";
import { TidyAPI } from "../../tidy/adapters/tidyAPI";
import { Refresher } from "./refresher";
import { ServerSync } from "./serverSync";
import { type EditStep, ShellEdits } from "./shellEdits";
import { UserStorage } from "./userStorage";

/** What a session needs from the app around it. */
export interface SessionEnvironment {
  coreModule: WebAssembly.Module;
  navigation: Navigation;
  announcer: EditAnnouncer;
}

/** Everything that belongs to one user on one server. */
export class Session {
  readonly accountAPI: AccountAPI;
  readonly cache: AudioCache;
  readonly catalogQueries: CatalogQueries;
  readonly composer: EpisodeComposer;
  readonly core: CoreDriver;
  readonly coverCache: CoverCache;
  readonly discoverAPI: DiscoverAPI;
  readonly draftEditors: DraftEditors;
  readonly duplicateChecks: DuplicateChecks;
  readonly episodeProgress: EpisodeProgress;
  readonly gestures: Gestures;
  readonly homeAPI: HomeAPI;
  readonly importsAPI: ImportsAPI;
  readonly importUploader: ImportUploader;
  readonly isQueuePanelOpen: PersistedValue<boolean>;
  readonly isSidebarLibraryOpen: PersistedValue<boolean>;
  readonly isWelcomed: PersistedValue<boolean>;
  readonly libraryAPI: LibraryAPI;
  readonly listsAPI: ListsAPI;
  readonly queryEditing: QueryEditing;
  readonly marks: Marks;

  readonly offlineMetadata: OfflineMetadata;
  readonly pictureImporter: PictureImporter;
  readonly player: Player;
  readonly playlistsAPI: PlaylistsAPI;
  readonly podcastsAPI: PodcastsAPI;
  /** The user, as the server last described them. */
  readonly profile: Observable<User>;
  readonly push: PushSubscriber;
  readonly scanner: Scanner;
  readonly scrollRestoration: ScrollRestoration;
  readonly search: Search;
  readonly serverAPI: ServerAPI;
  readonly stations: Stations;
  readonly storedLookup: StoredLookup;
  readonly studioAPI: StudioAPI;
  readonly subscriptions: Subscriptions;
  readonly tapNavigation: TapNavigation;
  readonly tidyAPI: TidyAPI;
  readonly usersAPI: UsersAPI;
  readonly voicePreview: VoicePreview;
  private readonly eventStream: EventStream;
  private readonly persistence: CorePersistence;
  private readonly sync: ServerSync;
  private readonly shellEdits: ShellEdits;
  private lastListToken = 0;
  private readonly lifetime = new AbortController();

  private constructor(
    user: User,
    readonly server: Server,
    private readonly media: MediaAddresses,
    { store, disk, covers }: UserStorage,
    coreInstance: Core,
    canSetVolume: boolean,
    { navigation, announcer }: SessionEnvironment,
  ) {
    const { signal } = this.lifetime;
    const effectHandlers: EffectHandlers = {
      player: ({ effect }) => this.player.perform(effect),
      saveQueue: ({ entries, queue }) => this.persistence.saveQueue(entries, queue),
      saveBookmark: ({ bookmark }) => this.persistence.saveBookmark(bookmark),
      savePreferences: ({ preferences }) => this.persistence.savePreferences(preferences),
      outbox: ({ effect }) => this.sync.deliver(effect),
      queueSync: ({ effect }) => this.sync.syncQueue(effect),
      search: ({ effect }) => this.search.perform(effect),
      cache: ({ effect }) => this.cache.perform(effect),
      eventStream: ({ effect }) => this.eventStream.perform(effect),
      gesture: ({ effect }) => this.gestures.perform(effect),
      go: ({ destination }) => this.tapNavigation.go(destination),
      readCorrections: ({ since }) => this.sync.readCorrections(since),
      revert: ({ token }) => this.shellEdits.run(token, "undo"),
      reapply: ({ token }) => this.shellEdits.run(token, "redo"),
      undone: ({ edit }) => announcer.undone(edit),
      redone: ({ edit }) => announcer.redone(edit),
    };
    const seed = Math.floor(Math.random() * 2 ** 48);
    const launch = { type: "launch", seed, decoders: decoders(), canSetVolume } as const;
    const core = new CoreDriver(coreInstance, launch, effectHandlers, signal);
    const { send, views } = core;
    views.subscribe(() => server.isOffline.set(views.get().cache.isOffline));

    const storedLookup = new StoredLookup(views);
    const catalogQueries = new CatalogQueries(server, store);
    const libraryAPI = new LibraryAPI(server, catalogQueries);
    const homeAPI = new HomeAPI(server, catalogQueries);
    const playlistsAPI = new PlaylistsAPI(server, catalogQueries, store);
    const podcastsAPI = new PodcastsAPI(server, catalogQueries);
    const listsAPI = new ListsAPI(server, catalogQueries, store);
    const offlineMetadata = new OfflineMetadata(server, store, { libraryAPI, listsAPI, podcastsAPI });
    const coverCache = new CoverCache(server, covers, (id) => storedLookup.has("artwork", id));
    this.core = core;
    this.shellEdits = new ShellEdits(send, announcer.failed);
    this.storedLookup = storedLookup;
    this.catalogQueries = catalogQueries;
    this.libraryAPI = libraryAPI;
    this.listsAPI = listsAPI;
    this.queryEditing = new QueryEditing(coreInstance);
    this.marks = new Marks(server, catalogQueries, core);
    this.homeAPI = homeAPI;
    this.playlistsAPI = playlistsAPI;
    this.podcastsAPI = podcastsAPI;
    this.offlineMetadata = offlineMetadata;
    this.coverCache = coverCache;
    this.scanner = new Scanner(server, catalogQueries, user.isOwner);
    this.cache = new AudioCache(
      { core, server, media, offlineMetadata, playlistsAPI, coverCache, store, disk },
      signal,
    );
    this.player = new Player((event) => send({ type: "player", event }), server, media, signal);
    this.discoverAPI = new DiscoverAPI(server, store);
    this.stations = new Stations(server, store, core);
    this.search = new Search({
      core,
      server,
      offlineMetadata,
      discoverAPI: this.discoverAPI,
      storedLookup,
      store,
    });
    this.episodeProgress = new EpisodeProgress(core, podcastsAPI, navigation);
    this.subscriptions = new Subscriptions(server, podcastsAPI, this.episodeProgress);
    this.gestures = new Gestures((event) => send({ type: "gesture", event }), signal);
    this.scrollRestoration = new ScrollRestoration(navigation, store, signal);
    this.tapNavigation = new TapNavigation(this.core, navigation, this.scrollRestoration, signal);
    this.persistence = new CorePersistence(send, store, signal);
    const refresher = new Refresher(this);
    this.sync = new ServerSync(send, server, refresher, playlistsAPI, this.persistence);
    this.studioAPI = new StudioAPI(server, store, podcastsAPI);
    this.composer = new EpisodeComposer(core, this.studioAPI, navigation, store);
    this.draftEditors = new DraftEditors(coreInstance, this.studioAPI, store);
    this.voicePreview = new VoicePreview(media, () => this.player.send({ type: "pause" }));
    this.tidyAPI = new TidyAPI(server, store, catalogQueries);
    this.pictureImporter = new PictureImporter(this.tidyAPI);
    this.duplicateChecks = new DuplicateChecks(this.tidyAPI, signal);
    this.importsAPI = new ImportsAPI(server, store);
    this.importUploader = new ImportUploader(this.importsAPI, navigation, signal);
    this.push = new PushSubscriber(server);
    this.accountAPI = new AccountAPI(server, catalogQueries);
    this.serverAPI = new ServerAPI(server, catalogQueries);
    this.usersAPI = new UsersAPI(server);
    this.eventStream = new EventStream(media, {
      send: (event) => send({ type: "eventStream", event }),
      refresh: (data) => refresher.refresh(data),
      showJob: (job) => refresher.showJob(job),
    });
    this.profile = new Observable(user);
    this.isWelcomed = new PersistedValue(store, "isWelcomed", false);
    this.isSidebarLibraryOpen = new PersistedValue(store, "isSidebarLibraryOpen", true);
    this.isQueuePanelOpen = new PersistedValue(store, "isQueuePanelOpen", true);
  }

  static async open(
    serverID: string,
    user: User,
    server: Server,
    environment: SessionEnvironment,
  ): Promise<Session> {
    const storage = new UserStorage(serverID, user.id);
    const { store, disk } = storage;
    const [media, coreInstance, isAdjustable] = await Promise.all([
      MediaAddresses.open(server, store, disk.name),
      Core.start(environment.coreModule),
      canSetVolume(),
      migrateSavedLists(store),
    ]);
    const session = new Session(user, server, media, storage, coreInstance, isAdjustable, environment);
    await session.start();
    return session;
  }

  get user(): User {
    return this.profile.get();
  }

  /** Plays a track that was found on its own, within its album. */
  async playInAlbum(found: Item | Promise<Item>): Promise<void> {
    const token = this.awaitList();
    const item = await found;
    const tracks = item.albumID ? await this.libraryAPI.tracks(item.albumID).value() : [];
    this.player.send({ type: "playAwaited", item, items: tracks.map((track) => track.item), token });
  }

  /** Plays a list that is on its way, from one of its items. */
  async playFetched(list: Promise<Item[]>, item: Item): Promise<void> {
    const token = this.awaitList();
    this.player.send({ type: "playAwaited", item, items: await list, token });
  }

  /** The same for its Play or its Shuffle button. */
  async playFetchedList(list: Promise<Item[]>, isShuffled: boolean): Promise<void> {
    const token = this.awaitList();
    this.player.send({ type: "playAwaitedList", items: await list, isShuffled, token });
  }

  /** The library's tracks that are on the device, album by album. */
  storedTracks(): Promise<StoredTrack[]> {
    return this.offlineMetadata.tracks(this.core.views.get().stored.playable);
  }

  /** Puts an edit that the core knows nothing about into its history of what can be undone. */
  offerUndo(subject: string, undo: EditStep, redo: EditStep): void {
    this.shellEdits.add(subject, undo, redo);
  }

  /** Pauses, saves the position, and gives the server a moment to get what is still unsent. */
  async deliverChanges(): Promise<void> {
    const { send, views } = this.core;
    this.player.send({ type: "pause" });
    send({ type: "leaving" });
    await new Promise<void>((resolve) => {
      const check = (): void => {
        const { notices, cache } = views.get();
        if (notices.unsentCount === 0 || cache.isOffline) resolve();
      };
      views.subscribe(check);
      setTimeout(resolve, deliveryTimeout);
      check();
    });
  }

  /** Stops the sound and every connection. */
  close(): void {
    this.lifetime.abort();
    this.coverCache.release();
  }

  keepMediaToken(isKept: boolean): Promise<void> {
    return this.media.keepToken(isKept);
  }

  private async start(): Promise<void> {
    const { signal } = this.lifetime;
    await Promise.all([
      this.cache.restore(),
      this.persistence.restore(),
      this.search.restore(),
      this.scrollRestoration.restore(),
      this.composer.restore(),
      this.draftEditors.restore(),
      this.isWelcomed.restore(),
      this.isSidebarLibraryOpen.restore(),
      this.isQueuePanelOpen.restore(),
      this.playlistsAPI.listOrder.restore(),
      this.playlistsAPI.ruleDrafts.restore(),
      this.listsAPI.restore(),
    ]);
    showOnLockScreen(this.core, this.coverCache, this.stations.onAir, signal);
    this.stations.start(signal);
    const stopFeeding = this.discoverAPI
      .status()
      .feed(({ services }) =>
        this.search.send({ type: "useOutsideServices", isOn: services.includes("netEase") }),
      );
    signal.addEventListener("abort", stopFeeding);
    this.sync.feedPlaylists(signal);
    this.marks.start(signal);
    this.episodeProgress.start(signal);
    this.composer.followShares(signal);
    this.push.renew().catch(console.warn);
    showAppBadge(this.core, signal);
    this.eventStream.start(signal);
  }

  /** Tells the player that a list is being fetched. It plays only the one with the latest token. */
  private awaitList(): number {
    const token = ++this.lastListToken;
    this.player.send({ type: "awaitList", token });
    return token;
  }
}
