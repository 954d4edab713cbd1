import Database
import EarshotAPI
import EarshotModel
import Items
import Networking

/// One of a listener's favourite stations.
public struct FavouriteStation: Sendable {
    public let item: Item
    /// With its password, if the listener gave it one.
    public let address: String
    /// The same or, if that is a PLS or an M3U, where it last led. `nil` until it has been tried.
    public let stream: String?
    public let homePage: String?
}

/// One listener's favourite stations.
public struct FavouriteStationTable {
    public static let countLimit = 1000
    private static let streamLife: Milliseconds = 60 * 60 * 1000

    let db: Connection
    let user: UserID

    public init(db: Connection, user: UserID) {
        self.db = db
        self.user = user
    }

    /// The latest first.
    public func all() throws -> [FavouriteStation] {
        try stations(where: "1")
    }

    func station(_ id: ItemID) throws -> FavouriteStation {
        try stations(where: "item = \(id)").first.orNotFound(.station)
    }

    func add(_ id: ItemID) throws {
        try db.execute("INSERT OR IGNORE INTO favourite_station (user_id, item) VALUES (\(user), \(id))")
        if try db.exists("favourite_station WHERE user_id = \(user) LIMIT 1 OFFSET \(Self.countLimit)") {
            throw APIError(.tooManyStations(limit: Self.countLimit))
        }
    }

    /// Adds a station of the listener's own, without trying its address.
    public func add(_ address: WebAddress, named name: String?, homePage: WebAddress?) throws -> ItemID {
        let id = try Stations.store(address, named: name, for: user, in: db)
        try add(id)
        try setHomePage(homePage, of: id)
        return id
    }

    /// The new one takes its place in the list.
    func replace(_ id: ItemID, with new: ItemID) throws {
        try db.execute(
            "UPDATE OR REPLACE favourite_station SET item = \(new) WHERE item = \(id) AND user_id = \(user)")
    }

    func setHomePage(_ page: WebAddress?, of id: ItemID) throws {
        try db.execute(
            "UPDATE favourite_station SET home_page = \(page?.description) WHERE item = \(id) AND user_id = \(user)"
        )
    }

    func setStream(_ stream: WebAddress?, of id: ItemID) throws {
        try db.execute(
            "UPDATE favourite_station SET stream = \(stream?.whole) WHERE item = \(id) AND user_id = \(user)")
    }

    /// The first few of these whose lists it is time to follow again. For them, it will not be for another hour.
    func claimStreamChecks(among ids: [ItemID], limit: Int) throws -> [ItemID] {
        try db.all(
            """
            UPDATE favourite_station SET stream_checked_at = \(SQL.now) WHERE number IN (
                SELECT number FROM favourite_station
                WHERE user_id = \(user) AND item IN (SELECT value FROM \(each: ids.map(\.rawValue)))
                AND coalesce(stream_checked_at, 0) < \(SQL.now) - \(Self.streamLife)
                ORDER BY number DESC LIMIT \(limit))
            RETURNING item
            """
        ) { try $0["item"] as ItemID }
    }

    public func remove(_ id: ItemID) throws {
        try db.execute("DELETE FROM favourite_station WHERE item = \(id) AND user_id = \(user)")
    }

    private func stations(where condition: SQL) throws -> [FavouriteStation] {
        try db.all(
            """
            SELECT \(OutsideItem.columns), home_page, stream
            FROM favourite_station JOIN outside_item_view AS outside ON outside.id = item
            WHERE favourite_station.user_id = \(user) AND \(condition) ORDER BY number DESC
            """
        ) { row in
            let station = try OutsideItem(row: row)
            return try FavouriteStation(
                item: station.item, address: station.address ?? "", stream: row["stream"],
                homePage: row["home_page"])
        }
    }
}
