import Database
import EarshotAPI
import EarshotModel
import Library
import Storage

/// A place to come back to. That of an episode is its resume point, and has no comment.
public struct Bookmark: Sendable {
    /// For each listener. Apps make bookmarks unasked, so the oldest gives way.
    static let countLimit = 1000

    public let item: ItemID
    public let position: Milliseconds
    public let comment: String?
    public let createdAt: Timestamp
    public let changedAt: Timestamp
}

extension CatalogReader {
    /// The latest first.
    public func bookmarks() throws -> [Bookmark] {
        try db.all(
            """
            SELECT item, position, comment, created_at, changed_at FROM bookmark WHERE user_id = \(viewer.user.id)
            UNION ALL
            SELECT item, position, NULL, changed_at, changed_at FROM resume_point
            WHERE user_id = \(viewer.user.id) AND position > 0
            ORDER BY changed_at DESC LIMIT \(Bookmark.countLimit)
            """
        ) { row in
            try Bookmark(
                item: row["item"], position: row["position"], comment: row["comment"],
                createdAt: row["created_at"], changedAt: row["changed_at"])
        }
    }
}

extension CatalogEditor {
    public func setBookmark(in item: Item, at position: Milliseconds, comment: String?) throws {
        guard !item.is(.spoken) else { return try reportPosition(position, in: item.id) }
        try db.execute(
            """
            INSERT INTO bookmark VALUES (
                \(userID), \(item.id), \(min(position, item.duration ?? Self.longestEpisode)),
                \(comment?.checkedAsComment()), \(SQL.now), \(SQL.now))
            ON CONFLICT DO UPDATE SET
                position = excluded.position, comment = excluded.comment, changed_at = excluded.changed_at
            """)
        try db.execute(
            """
            DELETE FROM bookmark WHERE rowid IN (
                SELECT rowid FROM bookmark WHERE user_id = \(userID)
                ORDER BY changed_at DESC LIMIT -1 OFFSET \(Bookmark.countLimit))
            """)
    }

    public func removeBookmark(in item: Item) throws {
        guard !item.is(.spoken) else { return try reportPosition(0, in: item.id) }
        try db.execute("DELETE FROM bookmark WHERE user_id = \(userID) AND item = \(item.id)")
    }
}
