import Database
import EarshotModel
import ServerCore

extension ImportWriter {
    private static let removalsAtOnce = 3000

    /// Takes back a part of what the import has stored, and returns how many rows. Call it until that is none, and then
    /// `recountTotals`. What the listener has changed since stays as they left it.
    public func undoSome() throws -> Int {
        for step in [
            removePlays, restoreScrobbles, removeCounts, removeEntries, restoreMarks, restoreDatesAdded,
            removeTheRest,
        ] {
            if case let count = try step(), count > 0 { return count }
        }
        return 0
    }

    private var batch: SQL { "WHERE import = \(number) LIMIT \(Self.removalsAtOnce)" }

    private func removePlays() throws -> Int {
        try changeCounted("DELETE FROM play WHERE rowid IN (SELECT rowid FROM play \(batch)) RETURNING item")
    }

    private func restoreScrobbles() throws -> Int {
        try changeCounted(
            """
            UPDATE play SET streamed_import = NULL
            WHERE rowid IN (SELECT rowid FROM play WHERE streamed_import = \(number) LIMIT \(Self.removalsAtOnce))
            RETURNING item
            """)
    }

    private func removeCounts() throws -> Int {
        try changeCounted(
            "DELETE FROM imported_count WHERE rowid IN (SELECT rowid FROM imported_count \(batch)) RETURNING item"
        )
    }

    private func changeCounted(_ change: SQL) throws -> Int {
        let items: [String] = try db.all(change) { try $0["item"] }
        try outdateTotals(of: items)
        return items.count
    }

    private func removeEntries() throws -> Int {
        let playlists: [Int64] = try db.all(
            """
            DELETE FROM playlist_entry WHERE (playlist, id) IN (SELECT playlist, id FROM playlist_entry \(batch))
            RETURNING playlist
            """
        ) { try $0["playlist"] }
        try noteChanges(to: Set(playlists))
        // Another import may have made it, and has been undone since.
        try removeUnusedPlaylists(
            where: "import NOT NULL AND number IN (SELECT value FROM \(each: playlists))")
        return playlists.count
    }

    private func restoreMarks() throws -> Int {
        let changes = try db.all(
            """
            SELECT subject, kind, own_rating, own_changed_at FROM mark_change
            WHERE user_id = \(user) AND import = \(number) LIMIT \(Self.removalsAtOnce)
            """
        ) { row in
            try (
                subject: row["subject"] as String, kind: row["kind"] as MarkKind,
                rating: row["own_rating"] as Int?,
                time: row["own_changed_at"] as Timestamp?
            )
        }
        for (subject, kind, rating, time) in changes {
            let row: SQL = "subject = \(subject) AND user_id = \(user)"
            let restored: SQL = kind == .star ? "starred_at = NULL" : "rating = \(rating)"
            try db.execute("UPDATE mark SET \(restored) WHERE \(row)")
            try db.execute("DELETE FROM mark WHERE \(row) AND starred_at IS NULL AND rating IS NULL")
            try db.execute(
                time.map {
                    "UPDATE mark_change SET changed_at = \($0), import = NULL WHERE \(row) AND kind = \(kind)"
                }
                    ?? "DELETE FROM mark_change WHERE \(row) AND kind = \(kind)")
        }
        return changes.count
    }

    private func restoreDatesAdded() throws -> Int {
        let dates = try db.all(
            "DELETE FROM imported_date WHERE item IN (SELECT item FROM imported_date \(batch)) RETURNING *"
        ) { try (item: $0["item"] as String, time: $0["own_added_at"] as Timestamp) }
        for (item, time) in dates { try db.execute("UPDATE track SET added_at = \(time) WHERE id = \(item)") }
        try dateAlbums(of: dates.map(\.item))
        return dates.count
    }

    private func removeTheRest() throws -> Int {
        try db.execute("DELETE FROM bookmark WHERE user_id = \(user) AND import = \(number)")
            + removeUnusedPlaylists(where: "import = \(number)")
    }

    /// One stays if the listener has edited it, or given it entries of their own.
    @discardableResult
    private func removeUnusedPlaylists(where condition: SQL) throws -> Int {
        let count = try db.execute(
            """
            DELETE FROM playlist WHERE user_id = \(user) AND \(condition) AND max(named_at, described_at, ruled_at) = 0 AND cover IS NULL
            AND NOT EXISTS (SELECT 1 FROM playlist_entry WHERE playlist = playlist.number)
            """)
        if count > 0 { try db.logChange(to: .playlists) }
        return count
    }
}
