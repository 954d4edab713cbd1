import Database

/// When each rating and star was last changed, and by which import.
struct MarkChangeTable {
    let db: Connection

    /// For marks that are about to move, which are those of the users who meet a condition on `user_id`. The rows are
    /// copied, so that `old` still has its own if the marks go back.
    ///
    /// Where both have a mark, that of `new` stands. Undoing an import must then still leave the listener's own.
    func copy(from old: String, to new: String, where isChosen: SQL) throws {
        func mark(on id: String) -> SQL {
            """
            FROM mark WHERE mark.subject = \(id) AND mark.user_id = mark_change.user_id
            AND iif(mark_change.kind = \(MarkKind.rating), rating, starred_at) NOT NULL
            """
        }
        let hidesOwnMark: SQL = """
            subject = \(new) AND \(isChosen) AND import NOT NULL AND EXISTS (SELECT 1 \(mark(on: old))) AND NOT EXISTS (
                SELECT 1 FROM mark_change AS other WHERE other.user_id = mark_change.user_id AND other.subject = \(old)
                AND other.kind = mark_change.kind AND other.import NOT NULL)
            """
        // Naming the users lets the primary key find the rows.
        let ofUsers: SQL = "user_id IN (SELECT id FROM user_view)"
        try db.execute(
            "UPDATE mark_change SET import = NULL WHERE \(ofUsers) AND kind = \(MarkKind.star) AND \(hidesOwnMark)"
        )
        try db.execute(
            """
            UPDATE mark_change SET own_rating = (SELECT rating \(mark(on: old))), own_changed_at = changed_at
            WHERE \(ofUsers) AND kind = \(MarkKind.rating) AND own_rating IS NULL AND \(hidesOwnMark)
            """)
        try db.execute(
            """
            INSERT OR IGNORE INTO mark_change
            SELECT user_id, \(new), kind, changed_at, import, own_rating, own_changed_at, is_undated FROM mark_change
            WHERE \(ofUsers) AND subject = \(old) AND \(isChosen) AND (import IS NULL OR NOT EXISTS (SELECT 1 \(mark(on: new))))
            """)
    }
}
