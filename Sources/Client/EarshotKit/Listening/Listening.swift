import Foundation
import Observation

/// All that one user is listening to. Views read its properties and `send` it events, and the core decides the rest.
///
/// It works with no network. Call `close()` when it is no longer wanted.
@MainActor @Observable
public final class Listening {
    /// What is playing and how, with the sleep timer.
    public private(set) var player: PlayerView
    /// Apart from `player`, so that the clock redraws only what shows it.
    public private(set) var position: Milliseconds = 0
    public private(set) var sound: SoundView
    public private(set) var queue: Queue
    /// The queue by album. It has the rows that `QueueOutline.Event.show` has asked for.
    public private(set) var outline: QueueView
    /// Of the spoken item that is playing.
    public internal(set) var transcript: Transcript?
    /// The line and the chapter of `transcript` that are being heard.
    public private(set) var cursor: TranscriptView
    public private(set) var notices: NoticesView
    public private(set) var search: SearchView
    /// With the edits that are on their way, as are the next two.
    public private(set) var playlists: [Playlist] = []
    public private(set) var favourites: [ItemID] = []
    /// The playlist that `open` has named.
    public private(set) var playlistPage: PlaylistPage
    /// The newest first.
    public internal(set) var episodes: [Episode] = []
    /// How far the listener is in each episode.
    public private(set) var progress: EpisodesView
    public private(set) var cache: CacheView
    public private(set) var stored: StoredView
    public private(set) var storage: StorageView
    /// Goes up whenever what has been read from `catalog` may be out of date.
    public internal(set) var libraryRevision = 0
    /// Whether the server has ended this sign-in. What is on the device still plays.
    public internal(set) var needsSignIn = false
    /// Why something has not been saved, until it has.
    public private(set) var storageError: StorageError?

    public let session: Session
    public let catalog: Catalog
    public let audio: AudioCache
    public let artwork: ArtworkCache

    let records: RecordStore
    let tasks = TaskRegistry()
    @ObservationIgnored var core = Listener(folding: .foundation)
    @ObservationIgnored var cover: URL?
    /// The stored items whose search keys the core has.
    @ObservationIgnored var learnt: [ItemID]?
    @ObservationIgnored private var inbox: [Listener.Event] = []
    @ObservationIgnored private var shown: NowPlaying?
    @ObservationIgnored private var lock: FileHandle?
    let output: (any AudioOutput)?
    private let controls: (any MediaControls)?
    private let network: (any NetworkState)?

    /// Carries on from the last launch. Without an output, it can still download and edit.
    ///
    /// Throws a `StorageError` if another process is listening as this user, or what was kept cannot be read.
    public init(
        _ session: Session, output: (any AudioOutput)? = nil, controls: (any MediaControls)? = nil,
        network: (any NetworkState)? = nil
    ) async throws {
        let client = session.client
        let folder = session.folder
        let blank = Listener()
        self.session = session
        self.output = output
        self.controls = controls
        self.network = network
        catalog = Catalog(client: client, folder: folder["catalog"])
        audio = AudioCache(client: client, folder: folder["audio"])
        artwork = ArtworkCache(client: client, folder: folder["artwork"])
        records = RecordStore(in: folder)
        player = blank.player.view
        sound = blank.player.sound
        queue = blank.player.queue
        outline = blank.outline.view
        cursor = blank.player.transcript
        notices = blank.notices
        search = blank.search.view
        playlistPage = blank.playlists.page
        progress = blank.episodesView
        cache = blank.cache.view
        stored = blank.cache.stored
        storage = blank.cache.storage
        lock = try folder.lock()
        try await launch()
    }

    /// Its effects have begun, and the properties are up to date, when it returns.
    public func send(_ event: Listener.Event) {
        guard lock != nil else { return }
        inbox.append(event)
        // An effect may lead to an event, which must wait for the effects before it.
        guard inbox.count == 1 else { return }
        while let event = inbox.first {
            let effects = core.handle(event, at: .now)
            publish()
            for effect in effects { perform(effect) }
            inbox.removeFirst()
        }
    }

    /// Downloads these without asking, as the album or the playlist with that id.
    public func download(_ items: [Item], as list: ListID, at quality: Quality = .source) {
        send(.cache(.askFor(list, name: "", items, isLongPress: true)))
        send(.cache(.download(quality, waitsForWiFi: false)))
    }

    /// What the device has of one of `storage.albums`, or is getting.
    public func items(of album: StoredAlbum) async throws -> [Item] {
        guard let id = album.albumID else {
            return [try await catalog.item(ItemID(rawValue: album.id.rawValue))]
        }
        let all = try await catalog.read(.tracks(of: id)).map(\.item)
        return album.comingCount > 0 ? all : all.filter { stored.playable.contains($0.id) }
    }

    /// Unfolds the album that is playing, and returns the index of the current row of `outline`.
    public func revealCurrentEntry() -> Int? {
        defer { publish() }
        return core.revealCurrentEntry()
    }

    /// Stops the sound, saves everything, and gives the server a moment to hear of it.
    public func close() async {
        send(.player(.pause))
        send(.leaving)
        let deadline = ContinuousClock.now + .milliseconds(Timings.deliveryTimeout)
        while tasks.isRunning(.outbox) || tasks.isRunning(.queueSync), !cache.isOffline, .now < deadline {
            guard (try? await Task.sleep(for: .milliseconds(20))) != nil else { break }
        }
        let held = lock.take()
        tasks.close()
        await audio.close()
        await catalog.close()
        await artwork.close()
        await records.flush()
        withExtendedLifetime(held) {}
    }

    private func launch() async throws {
        let saved = try await records.restore(copies: audio.open())
        records.onFailure = { [weak self] name, error in
            self?.storageError = error
            if name == .downloads || name == .settings { self?.send(.cache(.notSaved)) }
        }
        records.onRecovery = { [weak self] in self?.storageError = nil }
        let decoders = output?.decoders ?? Decoders(formats: AudioFormat.allCases)
        output?.connect(to: audio) { [weak self] in self?.send(.player(.report($0, about: $1))) }
        controls?.connect { [weak self] in self?.send(.player($0)) }
        send(.launch(seed: .random(in: 0..<(1 << 48)), decoders: decoders, canSetVolume: true))
        network?.connect { [weak self] in self?.noteNetwork($0) }
        for event in saved { send(event) }
        send(.cache(.leads(true)))
        await readSaved()
        followDisk()
        send(.eventStream(.visibilityChanged(isVisible: true)))
    }

    private func noteNetwork(_ kind: NetworkKind?) {
        tasks.start { [session] in await session.client.addresses.doubt() }
        send(.cache(.networkChanged(kind)))
    }

    private func publish() {
        let before = (
            item: player.item, isOffline: cache.isOffline, lists: cache.settings.standingLists,
            covers: stored.artwork
        )
        player = core.player.view
        position = core.player.playback.position
        sound = core.player.sound
        queue = core.player.queue
        cursor = core.player.transcript
        progress = core.episodesView
        notices = core.notices
        search = core.search.view
        outline = core.outline.view
        playlists = core.playlists.list ?? []
        favourites = core.playlists.favourites
        playlistPage = core.playlists.page
        cache = core.cache.view
        stored = core.cache.stored
        storage = core.cache.storage

        if player.item != before.item { followItem(after: before.item) }
        if cache.settings.standingLists != before.lists { readStandingLists() }
        if cache.isOffline != before.isOffline { followConnection() }
        if stored.artwork != before.covers { tasks.start { [self] in await artwork.spare(stored.artwork) } }
        showOnControls()
    }

    func showOnControls() {
        let now = NowPlaying(
            player: player, entry: queue.current?.id, position: position, volume: sound.volume, cover: cover)
        if now != shown { controls?.show(now) }
        shown = now
    }
}
