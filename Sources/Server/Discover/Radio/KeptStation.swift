import Database
import EarshotModel
import Library
import Storage

/// One of a listener's favourite stations.
public struct KeptStation: Sendable {
    public let item: Item
    /// With its password, if the listener gave it one.
    public let address: String
    public let homePage: String?
}

extension CatalogReader {
    /// The latest first.
    public func keptStations() throws -> [KeptStation] {
        try keptStations(where: "1")
    }

    public func keptStation(_ id: ItemID) throws -> KeptStation {
        try keptStations(where: "item = \(id)").first.orNotFound("station")
    }

    private func keptStations(where condition: SQL) throws -> [KeptStation] {
        try db.all(
            """
            SELECT \(OutsideItem.columns), home_page FROM favourite_station JOIN outside_item AS outside ON outside.id = item
            WHERE favourite_station.user_id = \(viewer.user.id) AND \(condition) ORDER BY number DESC
            """
        ) { row in
            let station = try OutsideItem(row: row)
            return try KeptStation(
                item: station.item, address: station.address ?? "", homePage: row["home_page"])
        }
    }
}
