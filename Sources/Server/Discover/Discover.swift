import EarshotAPI
import Items
import Library
import Networking
import ServerCore
import SystemSupport
import WebServices

/// New releases, outside songs, lyrics, biographies and scrobbling. Nothing in the library waits for any of it.
public struct Discover: Sendable {
    private static let upkeepInterval = Duration.seconds(600)

    public let albums: OutsideAlbums
    public let songs: OutsideSongs
    public let lyrics: OutsideLyrics
    public let biographies: ArtistBiographies
    public let scrobblingAccounts: ScrobblingAccounts
    private let scrobbler: Scrobbler
    private let context: DiscoverContext

    public init(
        data: DataFolder, musicLibrary: MusicLibrary, settings: Settings, metadata: MetadataServices,
        clients: ServiceClients, events: EventHub,
        log: Log
    ) {
        context = DiscoverContext(
            database: data.database, musicLibrary: musicLibrary,
            clients: clients, events: events, log: log)
        songs = OutsideSongs(context: context)
        albums = OutsideAlbums(context: context, metadata: metadata, songs: songs)
        lyrics = OutsideLyrics(context: context)
        biographies = ArtistBiographies(context: context)
        scrobbler = Scrobbler(context: context, settings: settings)
        scrobblingAccounts = ScrobblingAccounts(context: context, settings: settings, scrobbler: scrobbler)
    }

    /// Sends plays, and removes unused outside items, until the task is cancelled.
    public func run() async {
        async let _: Void = scrobbler.run()
        repeat {
            await context.log.reportingFailure(to: "clear away outside items") {
                try await context.database.writeInBackground { try OutsideItemTable(db: $0).removeUnused() }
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
        try await scrobblingAccounts.prepare(for: context.clients.checked(typed))
        let saved = try await context.clients.save(typed)
        albums.forgetReleases()
        context.events.publish(ServerEvent(.discoveryChanged), to: .everyone)
        return saved
    }

    public func save(_ contact: OwnerContact) async throws -> OwnerContact {
        try await context.clients.save(contact)
    }

    /// Its address stays.
    public func disconnect(_ service: OutsideService) async throws -> ServiceSetup {
        var setup = ServiceSetup(service)
        setup.address = try await setups().first { $0.service == service }?.address
        setup.secret = ""
        try await scrobblingAccounts.disconnectEveryone(from: service)
        if service == .lastFM { try await biographies.removeAll() }
        return try await save(setup)
    }
}
