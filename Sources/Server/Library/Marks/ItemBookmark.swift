import Database
import EarshotModel
import ServerCore

/// A place to come back to. That of an episode is its resume point, and has no comment.
public struct ItemBookmark: Sendable {
    /// For each listener. Apps make bookmarks unasked, so the oldest gives way.
    public static let countLimit = 1000

    /// A condition on `bookmark`. A part of an audiobook that has been heard has a row, but no place to come back to.
    static let isShown: SQL = "(position > 0 OR NOT is_heard)"

    public let item: ItemID
    public let position: Milliseconds
    public let comment: String?
    public let createdAt: Timestamp
    public let changedAt: Timestamp
}

extension ItemBookmark {
    public init(_ point: ResumePoint) {
        self.init(
            item: point.item, position: point.position, comment: nil, createdAt: point.changedAt,
            changedAt: point.changedAt)
    }
}

extension LibraryReader {
    /// The latest first.
    public func trackBookmarks() throws -> [ItemBookmark] {
        try db.all(
            "SELECT * FROM bookmark WHERE user_id = \(viewer.user.id) AND \(ItemBookmark.isShown) ORDER BY changed_at DESC"
        ) {
            row in
            try ItemBookmark(
                item: row["item"], position: row["position"], comment: row["comment"],
                createdAt: row["created_at"], changedAt: row["changed_at"])
        }
    }
}

extension LibraryEditor {
    public func setBookmark(inTrack track: ItemID, at position: Milliseconds, comment: String?) throws {
        try db.execute(
            """
            INSERT INTO bookmark (user_id, item, position, comment, created_at, changed_at) VALUES (
                \(userID), \(track), \(position), \(comment?.checkedAsComment()), \(SQL.now), \(SQL.now))
            ON CONFLICT DO UPDATE SET
                position = excluded.position, comment = excluded.comment, changed_at = excluded.changed_at, import = NULL
            """)
        try forgetOldestBookmarks()
    }

    /// The place in one audiobook outlasts the finished parts of another.
    func forgetOldestBookmarks() throws {
        try db.execute(
            """
            DELETE FROM bookmark WHERE rowid IN (
                SELECT rowid FROM bookmark WHERE user_id = \(userID)
                ORDER BY position > 0 OR changed_at > unixepoch('now', '-30 days') * 1000 DESC, changed_at DESC
                LIMIT -1 OFFSET \(ItemBookmark.countLimit))
            """)
    }

    public func removeBookmark(inTrack track: ItemID) throws {
        let removed = try db.execute("DELETE FROM bookmark WHERE user_id = \(userID) AND item = \(track)")
        if removed > 0 { try noteRemoval(of: .bookmark, from: [track]) }
    }
}
