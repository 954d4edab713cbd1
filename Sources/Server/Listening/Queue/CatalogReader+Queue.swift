import Database
import EarshotAPI
import EarshotModel
import Library
import Podcasts
import Storage

extension CatalogReader {
    public func savedQueue() throws -> SavedQueue? {
        try db.first("SELECT * FROM queue WHERE user_id = \(viewer.user.id)") { row in
            let interrupted = try (row["interrupted"] as EntryID?).map {
                try InterruptedTrack(entry: $0, position: row["interrupted_position"])
            }
            let place = try QueuePlace(
                revision: row["revision"], start: row["start"], current: row["current"],
                position: row["position"], interrupted: interrupted)
            return try SavedQueue(device: row["device"], place: place, changedAt: row["changed_at"])
        }
    }

    /// Without its history, and whether or not they can be played.
    public func savedSlots() throws -> [Slot] {
        let user: SQL = "user_id = \(viewer.user.id)"
        return try db.all(
            """
            SELECT entry.id, coalesce(successor, item) AS item FROM queue_entry AS entry LEFT JOIN alias ON alias.id = item
            WHERE \(user) AND place >= coalesce((
                SELECT min(place) FROM queue JOIN queue_entry USING (user_id) WHERE \(user) AND id IN (start, current)), 0)
            ORDER BY place
            """
        ) { try Slot(id: $0["id"], item: $0["item"]) }
    }

    /// With no more than the latest `history` entries of its history.
    public func savedQueueEntries(history: Int?, _ page: PageRequest) throws -> Page<Entry> {
        let start: Int? = try db.first(
            "SELECT place FROM queue JOIN queue_entry USING (user_id) WHERE user_id = \(viewer.user.id) AND id = start"
        ) { try $0["place"] }
        let first = (start ?? 0) - (history ?? Entry.countLimit)
        let isWanted: SQL = "entry.user_id = \(viewer.user.id) AND place >= \(first)"
        let episodes = try podcasts.items(
            joining: "JOIN queue_entry AS entry ON entry.item = episode.id AND \(isWanted)")
        let rows: SQL = """
            SELECT id, place, coalesce((SELECT successor FROM alias WHERE alias.id = entry.item), entry.item) AS item
            FROM queue_entry AS entry WHERE \(isWanted)
            """
        return try mixedItems(in: rows, orderBy: "place", page, alongWith: episodes) {
            try $0["id"] as EntryID
        }
        .page { Entry(id: $1, item: $0) }
    }
}
