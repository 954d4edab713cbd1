import Accounts
import Cryptography
import Database
import EarshotAPI
import EarshotModel
import Items
import Networking
import ServerCore
import SystemSupport
import WebServices

/// Radio stations: finding them, keeping favourites, and relaying them. Their audio is never stored.
public struct Stations: Sendable {
    /// So starts the key of a station that is not in the directory.
    private static let ownPrefix = "own"
    private static let listsFollowedAtOnce = 16
    private static let listWaitLimit = Duration.seconds(3)

    private let database: Database
    private let clients: ServiceClients
    private let http: HTTPClient
    private let events: EventHub
    private let activeStreams: ActiveStreams

    public init(database: Database, clients: ServiceClients, http: HTTPClient, events: EventHub) {
        self.database = database
        self.clients = clients
        self.http = http
        self.events = events
        self.activeStreams = ActiveStreams(events: events)
    }

    /// The directory does not count, so a full page promises one more.
    public func search(_ text: String, _ page: PageRequest, for viewer: Viewer) async throws -> Page<Item> {
        let found = try await clients.client(RadioBrowser.self).stations(named: text.checkedAsQuery(), page)
        let limit = min(page.limit, RadioBrowser.pageLimit)
        let usable = found.prefix(limit)
            .filter { !$0.key.hasPrefix(Self.ownPrefix) }
            .uniqued(by: \.key)
        let stored = try await database.write { db in
            for station in usable {
                let record = OutsideItemTable.Record(
                    title: station.name, artist: station.detail, cover: station.logo, format: .other,
                    address: station.address)
                try OutsideItemTable(db: db).store(record, as: .station, key: station.key)
            }
            return try items(usable.map { Self.kind.id($0.key) }, for: viewer, in: db)
        }
        return Page(
            items: stored, offset: page.offset,
            total: page.offset + min(found.count, limit) + (found.count >= limit ? 1 : 0))
    }

    /// The latest first.
    public func favourites(of viewer: Viewer) async throws -> [FavouriteStation] {
        try await database.read { try FavouriteStationTable(db: $0, user: viewer.user.id).all() }
    }

    /// The same, after finding the streams of those whose address is a list that has not been followed lately.
    public func favouritesWithStreams(of viewer: Viewer) async throws -> [FavouriteStation] {
        let known = try await favourites(of: viewer)
        let lists = known.compactMap { station -> (id: ItemID, address: WebAddress)? in
            guard let address = WebAddress(station.address) else { return nil }
            return [".pls", ".m3u"].contains(where: address.path.lowercased().hasSuffix)
                ? (station.item.id, address) : nil
        }
        guard !lists.isEmpty else { return known }
        let due = try await database.write { db in
            try FavouriteStationTable(db: db, user: viewer.user.id)
                .claimStreamChecks(among: lists.map(\.id), limit: Self.listsFollowedAtOnce)
        }
        guard !due.isEmpty else { return known }
        let following = Task<Void, any Error> {
            await withDiscardingTaskGroup { group in
                for (id, address) in lists where due.contains(id) {
                    // One that is down keeps the address that it had.
                    group.addTask { _ = try? await connect(to: id, at: address, for: viewer) }
                }
            }
        }
        _ = try await following.value(within: Self.listWaitLimit)
        return try await favourites(of: viewer)
    }

    public func favourite(_ id: ItemID, of viewer: Viewer) async throws -> FavouriteStation {
        try await database.read { try FavouriteStationTable(db: $0, user: viewer.user.id).station(id) }
    }

    /// Adding one again only renames it.
    public func add(
        address typed: String, named name: String?, homePage: String? = nil, for viewer: Viewer
    ) async throws -> Item {
        let address = try WebAddress(typed: typed, of: .station)
        let page = try Self.address(ofPage: homePage)
        let broadcast = try await StationConnection.connect(to: address, with: http)
        let ownName = broadcast.name
        let stream = broadcast.listedAddress
        return try await changeFavourites(of: viewer) { favourites in
            let id = try Self.store(
                address, named: name?.asName ?? ownName, for: favourites.user, in: favourites.db)
            try favourites.add(id)
            try favourites.setStream(stream ?? address, of: id)
            if let page { try favourites.setHomePage(page, of: id) }
            return try favourites.station(id).item
        }
    }

    /// A station's id follows from its address, and the directory's stations are everyone's. So a new address, or a
    /// new name for one of those, puts a station of the listener's own in the old one's place.
    public func update(
        _ id: ItemID, address typed: String, name: String, homePage: String?, for viewer: Viewer
    ) async throws {
        let given = try WebAddress(typed: typed, of: .station)
        let page = try Self.address(ofPage: homePage)
        let old = try await favourite(id, of: viewer)
        // An app sends back the stream that it was given.
        let hasMoved = ![old.address, old.stream].contains(given.whole)
        let address = hasMoved ? given : WebAddress(old.address) ?? given
        let stream =
            hasMoved
            ? try await StationConnection.connect(to: address, with: http).listedAddress ?? address
            : old.stream.flatMap { WebAddress($0) }
        try await changeFavourites(of: viewer) { favourites in
            var current = id
            if hasMoved || name.asName != old.item.title {
                let title = name.asName ?? old.item.title
                current = try Self.store(address, named: title, for: favourites.user, in: favourites.db)
                try OutsideItemTable(db: favourites.db).setArtwork(old.item.artwork, of: current)
                try favourites.replace(id, with: current)
            }
            try favourites.setHomePage(page, of: current)
            try favourites.setStream(stream, of: current)
        }
    }

    public func addFavourite(_ id: ItemID, for viewer: Viewer) async throws {
        try await changeFavourites(of: viewer) { favourites in
            _ = try item(id, for: viewer, in: favourites.db).orNotFound(.station)
            try favourites.add(id)
        }
    }

    public func removeFavourite(_ id: ItemID, for viewer: Viewer) async throws {
        try await changeFavourites(of: viewer) { favourites in
            try favourites.remove(id)
            // It can be added again for a while.
            try OutsideItemTable(db: favourites.db).markAsSeen(id)
        }
    }

    public func onAir(at id: ItemID, for viewer: Viewer) -> OnAir {
        OnAir(song: activeStreams.song(on: id, for: viewer.user.id))
    }

    private static func address(ofPage typed: String?) throws -> WebAddress? {
        try typed?.nonEmpty.map { try WebAddress(typed: $0, of: .homePage) }
    }

    /// As a station of the listener's own.
    static func store(
        _ address: WebAddress, named name: String?, for user: UserID, in db: Connection
    ) throws -> ItemID {
        let key = ownPrefix + Digest.name(of: "\(user) \(address.whole)".utf8)
        let record = OutsideItemTable.Record(
            title: name ?? address.host, artist: address.host, format: .other, address: address, owner: user)
        try OutsideItemTable(db: db).store(record, as: .station, key: key)
        return kind.id(key)
    }

    private func changeFavourites<Value: Sendable>(
        of viewer: Viewer, _ body: @escaping @Sendable (FavouriteStationTable) throws -> Value
    ) async throws -> Value {
        let value = try await database.write { try body(FavouriteStationTable(db: $0, user: viewer.user.id)) }
        events.publish(ServerEvent(.stationsChanged), to: .user(viewer.user.id))
        return value
    }
}

extension Stations: OutsideItemSource {
    public static let kind = OutsideItem.Kind.station

    public func audio(of id: ItemID, for viewer: Viewer) async throws -> ItemAudio? {
        guard owns(id) else { return nil }
        let station = try await database.read { try OutsideItemTable(db: $0).item(id, for: viewer.user.id) }
            .orNotFound(.station)
        return ItemAudio(station.item, at: .live { try await connect(to: station, for: viewer) })
    }

    private func connect(to station: OutsideItem, for viewer: Viewer) async throws -> LiveAudio {
        let stored = try station.address.flatMap { WebAddress($0) }.orNotFound(.station)
        let registration = try activeStreams.register(station.item.id, for: viewer.user.id)
        let address = await latestAddress(of: station.item.id) ?? stored
        let connect: @Sendable () async throws -> StationConnection = { [http] in
            try await StationConnection.connect(to: address, with: http)
        }
        let broadcast = try await self.connect(to: station.item.id, at: address, for: viewer)
        let relay = StationRelay(broadcast, registration: registration, reconnect: connect)
        return LiveAudio(
            mediaType: broadcast.mediaType,
            chunks: AsyncThrowingStream(unfolding: { await relay.nextAudio() }))
    }

    /// Also notes where a favourite's list leads now.
    private func connect(
        to id: ItemID, at address: WebAddress, for viewer: Viewer
    ) async throws -> StationConnection {
        let broadcast = try await StationConnection.connect(to: address, with: http)
        if let stream = broadcast.listedAddress {
            // A station plays as well when this cannot be stored.
            try? await database.writeInBackground {
                try FavouriteStationTable(db: $0, user: viewer.user.id).setStream(stream, of: id)
            }
        }
        return broadcast
    }

    /// A station plays on while the directory is down, or off.
    private func latestAddress(of id: ItemID) async -> WebAddress? {
        guard let key = id.outside?.key, !key.hasPrefix(Self.ownPrefix) else { return nil }
        return try? await clients.clientIfOn(RadioBrowser.self)?.click(key)
    }
}
