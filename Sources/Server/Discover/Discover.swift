import Console
import Database
import EarshotAPI
import Events
import HTTPClient
import Library
import Outside
import Settings
import Storage
import Threading

/// All that comes from other people's servers. Nothing in the library waits for any of it.
public struct Discover: Sendable {
    private static let upkeepInterval = Duration.seconds(600)

    public let albums: OutsideAlbums
    public let songs: OutsideSongs
    public let pictures: OutsidePictures
    public let stations: Stations
    public let subscriptions: Subscriptions
    public let lyrics: OutsideLyrics
    public let scrobbler: Scrobbler
    private let context: Context

    public init(
        data: DataFolder, catalog: Catalog, settings: Settings, catalogs: OutsideCatalogs, events: EventHub,
        log: Log
    ) {
        context = Context(
            database: data.database, catalog: catalog,
            clients: ServiceClients(settings: settings, http: catalogs.http),
            http: catalogs.http, events: events, log: log)
        songs = OutsideSongs(context: context)
        albums = OutsideAlbums(context: context, catalogs: catalogs, songs: songs)
        pictures = OutsidePictures(
            context: context, cache: data.cache("pictures", byteLimit: OutsidePictures.cacheByteLimit))
        stations = Stations(context: context)
        subscriptions = Subscriptions(context: context)
        lyrics = OutsideLyrics(context: context)
        scrobbler = Scrobbler(context: context, settings: settings)
    }

    /// Refreshes feeds, sends plays and clears up, until the task is cancelled.
    public func run() async {
        async let _: Void = subscriptions.run()
        async let _: Void = scrobbler.run()
        repeat {
            await context.logging("clear away outside items") {
                try await context.database.writeInBackground { try OutsideTable(db: $0).sweep() }
                try await songs.recallForgotten()
            }
        } while (try? await Task.sleep(for: Self.upkeepInterval)) != nil
    }

    public func status() async throws -> Discovery {
        Discovery(services: try await setups().filter(\.isOn).map(\.service))
    }

    public func setups() async throws -> [ServiceSetup] {
        try await context.clients.setups()
    }

    public func test(_ typed: ServiceSetup) async throws {
        try await context.clients.test(typed)
    }

    public func save(_ typed: ServiceSetup) async throws -> ServiceSetup {
        try await scrobbler.guardingTokens(from: typed)
        let saved = try await context.clients.save(typed)
        albums.forgetReleases()
        context.events.publish(ServerEvent(.discoveryChanged), to: .everyone)
        return saved
    }

    /// Its address stays.
    public func disconnect(_ service: OutsideService) async throws -> ServiceSetup {
        var setup = ServiceSetup(service)
        setup.address = try await setups().first { $0.service == service }?.address
        setup.secret = ""
        if service == .listenBrainz { try await scrobbler.disconnectEveryone() }
        return try await save(setup)
    }
}

/// What every part of `Discover` works with.
struct Context: Sendable {
    let database: Database
    let catalog: Catalog
    let clients: ServiceClients
    let http: HTTPClient
    let events: EventHub
    let log: Log

    /// For work that nobody waits for, and that is tried again later.
    func logging(_ task: String, _ work: () async throws -> Void) async {
        do {
            try await work()
        } catch {
            if !Task.isCancelled {
                log.warning("cannot \(task): \((error as? APIError)?.message ?? "\(error)")")
            }
        }
    }
}

/// Lets a background loop rest until it is called or its time is up.
struct Doorbell: Sendable {
    private let rings: AsyncStream<Void>
    private let inlet: AsyncStream<Void>.Continuation

    init() {
        (rings, inlet) = AsyncStream.makeStream(bufferingPolicy: .bufferingNewest(1))
    }

    func ring() {
        inlet.yield()
    }

    /// Returns false if the task has been cancelled.
    func wait(atMost limit: Duration) async -> Bool {
        let timer = Task {
            try await Task.sleep(for: limit)
            ring()
        }
        defer { timer.cancel() }
        for await _ in rings { return !Task.isCancelled }
        return false
    }
}
