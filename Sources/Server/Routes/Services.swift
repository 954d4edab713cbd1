import Accounts
import Discover
import EarshotAPI
import EarshotModel
import Importing
import Items
import Library
import Listening
import Notifications
import Podcasts
import Radio
import Search
import ServerCore
import Streaming
import Studio
import SystemSupport
import Tidy

/// Everything that the routes call.
public struct Services: Sendable {
    let serverID: String
    let accounts: Accounts
    let musicLibrary: MusicLibrary
    let items: ItemRegistry
    let listening: ListeningService
    let podcasts: Podcasts
    let subscriptions: Subscriptions
    let stations: Stations
    let search: LibrarySearch
    let covers: Covers
    let qrCodes: QRCodes
    let renditions: Renditions
    let studio: Studio
    let tidy: Tidy
    let discover: Discover
    let imports: ImportService
    let settings: Settings
    let notifier: PushNotifier
    let jobs: JobQueue
    let monitor: DataMonitor
    let plainHTTP: PlainHTTPPolicy
    let events: EventHub
    let log: Log

    public init(
        serverID: String, accounts: Accounts, musicLibrary: MusicLibrary, items: ItemRegistry,
        listening: ListeningService, podcasts: Podcasts, subscriptions: Subscriptions, stations: Stations,
        search: LibrarySearch, covers: Covers, qrCodes: QRCodes, renditions: Renditions, studio: Studio,
        tidy: Tidy, discover: Discover, imports: ImportService, settings: Settings, notifier: PushNotifier,
        jobs: JobQueue,
        monitor: DataMonitor, plainHTTP: PlainHTTPPolicy, events: EventHub, log: Log
    ) {
        self.serverID = serverID
        self.accounts = accounts
        self.musicLibrary = musicLibrary
        self.items = items
        self.listening = listening
        self.podcasts = podcasts
        self.subscriptions = subscriptions
        self.stations = stations
        self.search = search
        self.covers = covers
        self.qrCodes = qrCodes
        self.renditions = renditions
        self.studio = studio
        self.tidy = tidy
        self.discover = discover
        self.imports = imports
        self.settings = settings
        self.notifier = notifier
        self.jobs = jobs
        self.monitor = monitor
        self.plainHTTP = plainHTTP
        self.events = events
        self.log = log
    }

    /// As a JPEG.
    func cover(_ id: ArtworkID, size: ArtworkSize, for viewer: Viewer) async throws -> OpenFile {
        try await covers.jpeg(of: items.cover(id, for: viewer), size: size)
    }
}
