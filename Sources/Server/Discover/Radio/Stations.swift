import Accounts
import Catalogs
import Cryptography
import Database
import EarshotAPI
import EarshotModel
import HTTPClient
import Library
import Outside
import Storage
import Synchronization
import Text

/// Radio stations: finding them, keeping them, and passing them on. Their audio is never stored.
public final class Stations: Sendable {
    /// One listener's connection, for as long as this lasts.
    final class Seat: Sendable {
        private let stations: Stations
        private let number: UInt64

        fileprivate init(at stations: Stations, for user: UserID, hearing station: ItemID) throws {
            let number = UInt64.random(in: 0 ... .max)
            try stations.hearings.withLock { hearings in
                guard hearings.count < Stations.seatLimit else {
                    throw APIError(
                        .limitReached,
                        "This server relays \(Stations.seatLimit) stations at a time. Stop one first.")
                }
                hearings[number] = Hearing(user: user, station: station)
            }
            (self.stations, self.number) = (stations, number)
        }

        deinit {
            stations.hearings.withLock { $0[number] = nil }
        }

        func hear(_ song: String) {
            let listener = stations.hearings.withLock { hearings -> UserID? in
                guard hearings[number]?.song != song else { return nil }
                hearings[number]?.song = song
                hearings[number]?.namedAt = .now
                return hearings[number]?.user
            }
            if let listener {
                stations.context.events.publish(ServerEvent(.onAirChanged), to: .user(listener))
            }
        }
    }

    private struct Hearing {
        let user: UserID
        let station: ItemID
        var song = ""
        var namedAt = ContinuousClock.now
    }

    private static let seatLimit = 64
    private static let favouriteLimit = 1000
    /// So starts the key of a station that is not in the directory.
    private static let ownPrefix = "own"

    private let context: Context
    private let hearings = Mutex<[UInt64: Hearing]>([:])

    init(context: Context) {
        self.context = context
    }

    // MARK: Finding and keeping

    /// The directory does not count, so a full page promises one more.
    public func search(_ text: String, _ page: PageRequest, for viewer: Viewer) async throws -> Page<Item> {
        let found = try await context.clients.client(RadioBrowser.self).stations(
            named: text.checkedAsQuery(), page)
        let limit = min(page.limit, RadioBrowser.pageLimit)
        let usable = found.prefix(limit).filter { !$0.isHLS && !$0.key.hasPrefix(Self.ownPrefix) }.uniqued(
            by: \.key)
        let items = try await context.catalog.write(for: viewer) { editor in
            for station in usable {
                let record = OutsideTable.Record(
                    title: station.name, artist: station.detail, cover: station.logo, format: .other,
                    address: station.address)
                try OutsideTable(db: editor.db).store(record, as: .station, key: station.key)
            }
            return try editor.library.outsideItems(usable.map { OutsideItem.Kind.station.id($0.key) }).map(
                \.item)
        }
        return Page(
            items: items, offset: page.offset,
            total: page.offset + min(found.count, limit) + (found.count >= limit ? 1 : 0))
    }

    public func favourites(of viewer: Viewer) async throws -> [Item] {
        try await context.catalog.read(for: viewer) { try $0.keptStations().map(\.item) }
    }

    /// Adding one again only renames it.
    public func add(
        address typed: String, named name: String?, homePage: String? = nil, for viewer: Viewer
    ) async throws -> Item {
        let (address, page) = try (WebAddress(typed: typed, of: "a station"), Self.address(ofPage: homePage))
        let ownName = try await Broadcast.tuneIn(to: address, with: context.http).name
        return try await change(for: viewer) { editor in
            let id = try Self.store(address, named: name?.asName ?? ownName, with: editor)
            let item = try Self.keep(id, with: editor)
            if let page { try editor.setHomePage(page, ofStation: id) }
            return item
        }
    }

    /// A station's id follows from its address, and the directory's stations are everyone's. So a new address, or a
    /// new name for one of those, puts a station of the listener's own in the old one's place.
    public func update(
        _ id: ItemID, address typed: String, name: String, homePage: String?, for viewer: Viewer
    ) async throws {
        let (address, page) = try (WebAddress(typed: typed, of: "a station"), Self.address(ofPage: homePage))
        let old = try await context.catalog.read(for: viewer) { try $0.keptStation(id) }
        let hasMoved = address.whole != old.address
        if hasMoved { _ = try await Broadcast.tuneIn(to: address, with: context.http) }
        try await change(for: viewer) { editor in
            var current = id
            if hasMoved || name.asName != old.item.title {
                current = try Self.store(address, named: name.asName ?? old.item.title, with: editor)
                try editor.db.execute(
                    "UPDATE outside_item SET artwork = \(old.item.artwork) WHERE id = \(current)")
                try editor.db.execute(
                    """
                    UPDATE OR REPLACE favourite_station SET item = \(current)
                    WHERE item = \(id) AND user_id = \(viewer.user.id)
                    """)
            }
            try editor.setHomePage(page, ofStation: current)
        }
    }

    public func keep(_ id: ItemID, for viewer: Viewer) async throws {
        _ = try await change(for: viewer) { try Self.keep(id, with: $0) }
    }

    public func drop(_ id: ItemID, for viewer: Viewer) async throws {
        _ = try await change(for: viewer) {
            try $0.db.execute(
                "DELETE FROM favourite_station WHERE item = \(id) AND user_id = \(viewer.user.id)")
            // It can be kept again for a while.
            return try $0.db.execute("UPDATE outside_item SET seen_at = \(SQL.now) WHERE id = \(id)")
        }
    }

    private static func address(ofPage typed: String?) throws -> WebAddress? {
        try typed?.nonEmpty.map { try WebAddress(typed: $0, of: "a home page") }
    }

    /// As a station of the listener's own.
    private static func store(
        _ address: WebAddress, named name: String?, with editor: CatalogEditor
    ) throws -> ItemID {
        let user = editor.library.viewer.user.id
        let key = ownPrefix + Digest.name(of: "\(user) \(address.whole)".utf8)
        let record = OutsideTable.Record(
            title: name ?? address.host, artist: address.host, format: .other, address: address, owner: user)
        try OutsideTable(db: editor.db).store(record, as: .station, key: key)
        return OutsideItem.Kind.station.id(key)
    }

    private static func keep(_ id: ItemID, with editor: CatalogEditor) throws -> Item {
        let (station, user) = (try editor.library.station(id), editor.library.viewer.user.id)
        try editor.db.execute(
            "INSERT OR IGNORE INTO favourite_station (user_id, item) VALUES (\(user), \(id))")
        guard
            try !editor.db.exists(
                "favourite_station WHERE user_id = \(user) LIMIT 1 OFFSET \(favouriteLimit)")
        else {
            throw APIError(.limitReached, "You can keep \(favouriteLimit) stations. Remove one first.")
        }
        return station.item
    }

    private func change<Value: Sendable>(
        for viewer: Viewer, _ body: @escaping @Sendable (CatalogEditor) throws -> Value
    ) async throws -> Value {
        let value = try await context.catalog.write(for: viewer, body)
        context.events.publish(ServerEvent(.stationsChanged), to: .user(viewer.user.id))
        return value
    }

    // MARK: Listening

    /// The audio is fetched as it is read, until the stream is dropped.
    public func listen(
        to id: ItemID, for viewer: Viewer
    ) async throws -> (mediaType: String, audio: AsyncStream<[UInt8]>) {
        let station = try await context.catalog.read(for: viewer) { try $0.station(id) }
        let stored = try station.address.flatMap { WebAddress($0) }.orNotFound("station")
        let seat = try Seat(at: self, for: viewer.user.id, hearing: id)
        let address = await latestAddress(of: id) ?? stored
        let connect: @Sendable () async throws -> Broadcast = { [http = context.http] in
            try await Broadcast.tuneIn(to: address, with: http)
        }
        let broadcast = try await connect()
        let tuner = Tuner(broadcast, seat: seat, reconnect: connect)
        return (broadcast.mediaType, AsyncStream(unfolding: { await tuner.nextAudio() }))
    }

    public func onAir(at id: ItemID, for viewer: Viewer) -> OnAir {
        let theirs = hearings.withLock { $0.values.filter { $0.user == viewer.user.id && $0.station == id } }
        return OnAir(song: theirs.filter { !$0.song.isEmpty }.max { $0.namedAt < $1.namedAt }?.song)
    }

    /// A station plays on while the directory is down, or off.
    private func latestAddress(of id: ItemID) async -> WebAddress? {
        guard let key = id.outside?.key, !key.hasPrefix(Self.ownPrefix) else { return nil }
        return try? await context.clients.clientIfOn(RadioBrowser.self)?.click(key)
    }
}

extension CatalogEditor {
    fileprivate func setHomePage(_ page: WebAddress?, ofStation id: ItemID) throws {
        try db.execute(
            """
            UPDATE favourite_station SET home_page = \(page?.description)
            WHERE item = \(id) AND user_id = \(library.viewer.user.id)
            """)
    }
}

extension CatalogReader {
    fileprivate func station(_ id: ItemID) throws -> OutsideItem {
        try outsideItem(id).flatMap { $0.kind == .station ? $0 : nil }.orNotFound("station")
    }
}
