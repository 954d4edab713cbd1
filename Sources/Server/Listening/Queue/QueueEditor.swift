import Database
import EarshotAPI
import EarshotModel
import Library
import ServerCore

/// Saves one listener's queue, within a write transaction.
public struct QueueEditor {
    /// One device's updates are in order, and may only seem not to be by as much as their journeys differ.
    private static let travelTime: Milliseconds = 30_000

    let db: Connection
    let user: UserID

    var reader: QueueReader { QueueReader(db: db, user: user) }

    /// News that waited in a tunnel does not replace what another device has done since.
    func save(_ update: QueueUpdate) throws -> QueueReceipt {
        try update.check()
        if let takeover = update.takeover, takeover.device != update.device { try record(takeover) }
        guard try !isTakenOver(update) else { return QueueReceipt(needsEntries: false, isTakenOver: true) }

        let saved = try reader.savedQueue()
        let time: Timestamp = try db.one("SELECT \(SQL.now) - \(update.age) AS time") { try $0["time"] }
        let isAnothers = saved.map { $0.device != update.device } ?? false
        if let saved, saved.changedAt - (isAnothers ? 0 : Self.travelTime) > time {
            return QueueReceipt(needsEntries: false)
        }

        guard let place = update.place else {
            if !isAnothers { try db.execute("DELETE FROM queue WHERE user_id = \(user)") }
            return QueueReceipt(needsEntries: false)
        }
        guard update.kept == nil || update.kept?.revision == saved?.place.revision else {
            return QueueReceipt(needsEntries: true)
        }
        try db.execute(
            """
            INSERT INTO queue VALUES (
                \(user), \(update.device), \(place.revision), \(place.start), \(place.current), \(place.position),
                \(time), \(place.interrupted?.entry), \(place.interrupted?.position))
            ON CONFLICT DO UPDATE SET
                device = excluded.device, revision = excluded.revision, start = excluded.start,
                current = excluded.current, position = excluded.position, changed_at = excluded.changed_at,
                interrupted = excluded.interrupted, interrupted_position = excluded.interrupted_position
            """)
        let kept = update.kept?.count ?? 0
        try db.execute("DELETE FROM queue_entry WHERE user_id = \(user) AND place >= \(kept)")
        for (place, slot) in zip(kept..., update.entries) {
            try db.execute("INSERT INTO queue_entry VALUES (\(user), \(place), \(slot.id), \(slot.item))")
        }
        return QueueReceipt(needsEntries: false)
    }
}

extension QueueUpdate {
    fileprivate func check() throws {
        guard (kept?.count ?? 0) <= Entry.countLimit - entries.count else {
            throw APIError(.queueFull(limit: Entry.countLimit))
        }
        let times = [age, playingFor, takeover?.age, place?.position, place?.interrupted?.position]
        guard times.allSatisfy({ ($0 ?? 0) >= 0 }), (kept?.count ?? 0) >= 0 else {
            throw APIError(.badRequest, "Ages, durations, the count and positions must be 0 or more.")
        }
        try device.check(as: "a device")
        try takeover?.device.check(as: "a device")
        try place?.revision.check(as: "a revision")
        try place?.start.check(as: "an entry")
        try place?.current.check(as: "an entry")
        try place?.interrupted?.entry.check(as: "an entry")
        for slot in entries {
            try slot.id.check(as: "an entry")
            try slot.item.check(as: "an item")
        }
    }
}
