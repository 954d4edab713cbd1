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

    public func savedQueueEntries(_ page: PageRequest) throws -> Page<Entry> {
        let entries = Selection(
            joining: """
                JOIN queue_entry AS entry
                ON track.id = coalesce((SELECT successor FROM alias WHERE alias.id = entry.item), entry.item)
                """,
            where: "entry.user_id = \(viewer.user.id)", orderBy: "entry.place")
        return try items(entries, page, with: "entry.id AS entry") { try Entry(id: $1["entry"], item: $0) }
    }
}
