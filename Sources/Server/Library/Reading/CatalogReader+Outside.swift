import Database
import EarshotAPI
import EarshotModel
import Storage

extension CatalogReader {
    /// A condition on the table `outside`.
    public var outsideIsVisible: SQL { "coalesce(outside.user_id, \(viewer.user.id)) = \(viewer.user.id)" }

    public func outsideItem(_ id: ItemID) throws -> OutsideItem? {
        try outsideItems([id]).first
    }

    /// Those that there are, in this order.
    public func outsideItems(_ ids: [ItemID]) throws -> [OutsideItem] {
        try db.all(
            """
            SELECT \(OutsideItem.columns) FROM \(each: ids.map(\.rawValue)) AS wanted
            CROSS JOIN outside_item AS outside ON outside.id = wanted.value WHERE \(outsideIsVisible) ORDER BY wanted.key
            """, OutsideItem.init)
    }

    /// A page of `rows`, whose column `item` names tracks, outside items and `others` alike. What cannot be played
    /// is left out.
    public func mixedItems<Detail>(
        in rows: SQL, orderBy order: SQL, _ page: PageRequest, alongWith others: [Item] = [],
        decode: (Row) throws -> Detail
    ) throws -> ItemPage<Detail> {
        let source: SQL = """
            (\(rows)) AS listed WHERE EXISTS (SELECT 1 FROM \(everyTrack) AND lost IS NULL AND track.id = listed.item)
            OR EXISTS (SELECT 1 FROM outside_item AS outside WHERE outside.id = listed.item AND \(outsideIsVisible))
            OR listed.item IN (SELECT value FROM \(each: others.map(\.id.rawValue)))
            """
        let chosen = try db.all("SELECT * FROM \(source) ORDER BY \(order) \(page.clause)") {
            try (id: $0["item"] as ItemID, detail: decode($0))
        }
        let ids = chosen.map(\.id).uniqued(by: \.self)
        let found =
            try items(.tracks(ids)) + outsideItems(ids.filter { $0.outside != nil }).map(\.item) + others
        let items = Dictionary(found.map { ($0.id, $0) }) { first, _ in first }
        return try ItemPage(
            rows: chosen.compactMap { row in items[row.id].map { ($0, row.detail) } }, offset: page.offset,
            total: db.one("SELECT count(*) AS total FROM \(source)") { try $0["total"] })
    }

    /// The artists of the library who go by these `artistKey`s or MusicBrainz ids.
    public func artists(knownAs keys: [String]) throws -> [String: ArtistID] {
        let wanted: SQL = "(SELECT value FROM \(each: keys))"
        let pairs = try db.all(
            """
            SELECT known.key, artist.id FROM (
                SELECT key, artist AS number FROM spelling WHERE key IN \(wanted) UNION ALL
                SELECT musicbrainz_id, number FROM artist WHERE musicbrainz_id IN \(wanted)) AS known
            CROSS JOIN artist AS named ON named.number = known.number
            CROSS JOIN artist ON artist.id = coalesce((SELECT successor FROM alias WHERE alias.id = named.id), named.id)
            CROSS JOIN appearance ON appearance.artist = artist.number CROSS JOIN album ON album.number = appearance.album
            WHERE artist.kind = \(Artist.Kind.named) AND \(albumIsVisible) GROUP BY known.key
            """
        ) { try ($0["key"] as String, $0["id"] as ArtistID) }
        return Dictionary(uniqueKeysWithValues: pairs)
    }
}
