import Database
import EarshotAPI
import EarshotModel
import Library
import ServerCore

/// Reads the queue that one listener's devices have saved.
public struct QueueReader {
    let db: Connection
    let user: UserID

    public func savedQueue() throws -> SavedQueue? {
        try db.first("SELECT * FROM queue WHERE user_id = \(user)") { row in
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
        let isOwn: SQL = "user_id = \(user)"
        return try db.all(
            """
            SELECT entry.id, coalesce(successor, item) AS item FROM queue_entry AS entry LEFT JOIN alias_view AS alias ON alias.id = item
            WHERE \(isOwn) AND place >= coalesce((
                SELECT min(place) FROM queue JOIN queue_entry USING (user_id) WHERE \(isOwn) AND id IN (start, current)), 0)
            ORDER BY place
            """
        ) { try Slot(id: $0["id"], item: $0["item"]) }
    }

    /// The SQL for its entries' `id`, `place` and `item`, with no more than the latest `history` of its history.
    func entryRows(history: Int?) throws -> SQL {
        let start: Int? = try db.first(
            "SELECT place FROM queue JOIN queue_entry USING (user_id) WHERE user_id = \(user) AND id = start"
        ) { try $0["place"] }
        let first = (start ?? 0) - (history ?? Entry.countLimit)
        return """
            SELECT id, place, coalesce((SELECT successor FROM alias_view WHERE id = entry.item), entry.item) AS item
            FROM queue_entry AS entry WHERE user_id = \(user) AND place >= \(first)
            """
    }
}
