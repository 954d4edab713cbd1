import Database
import EarshotAPI
import EarshotModel
import Library
import Storage

extension CatalogReader {
    public func savedQueue() throws -> SavedQueue? {
        try db.first("SELECT * FROM queue WHERE user_id = \(viewer.user.id)") { row in
            let place = try QueuePlace(
                revision: row["revision"], start: row["start"], current: row["current"],
                position: row["position"])
            return try SavedQueue(device: row["device"], place: place, changedAt: row["changed_at"])
        }
    }

    /// With no more than the latest `history` entries of its history.
    public func savedQueueEntries(history: Int?, _ page: PageRequest) throws -> Page<Entry> {
        let start: Int? = try db.first(
            "SELECT place FROM queue JOIN queue_entry USING (user_id) WHERE user_id = \(viewer.user.id) AND id = start"
        ) { try $0["place"] }
        let selection = Selection(
            joining: """
                JOIN queue_entry AS entry
                ON track.id = coalesce((SELECT successor FROM alias WHERE alias.id = entry.item), entry.item)
                """,
            where:
                "entry.user_id = \(viewer.user.id) AND place >= \((start ?? 0) - (history ?? Entry.countLimit))",
            orderBy: "entry.place")
        return try entries(selection, page)
    }
}
