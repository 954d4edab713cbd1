import Database
import EarshotAPI
import EarshotModel

/// What one listener has made of a track, an album or an artist.
public struct ListenerMarks: Equatable, Sendable {
    public var starredAt: Timestamp?
    /// From 1 to 5.
    public var rating: Int?
    /// For an album, of all its tracks.
    public var playCount = 0
    public var lastPlayedAt: Timestamp?
    /// Where a track's bookmark is.
    public var bookmark: Milliseconds?

    public init() {}
}

extension LibraryReader {
    /// By id, for those of the tracks, albums and artists that the viewer has marked or played.
    public func marks(of ids: [String]) throws -> [String: ListenerMarks] {
        var marks: [String: ListenerMarks] = [:]
        let wanted: SQL = "\(each: ids) AS wanted"
        let user: SQL = "user_id = \(viewer.user.id)"
        try db.forEachRow(
            "SELECT subject, starred_at, rating FROM \(wanted) CROSS JOIN mark ON subject = value AND \(user)"
        ) { row in
            var mark = ListenerMarks()
            mark.starredAt = try row["starred_at"]
            mark.rating = try row["rating"]
            marks[try row["subject"]] = mark
        }
        try db.forEachRow(
            """
            SELECT item, added_at FROM \(wanted) CROSS JOIN playlist_entry AS entry
            ON entry.id = value AND \(contents(of: .favourites).condition)
            """
        ) { marks[try $0["item"], default: ListenerMarks()].starredAt = try $0["added_at"] }
        try db.forEachRow(
            "SELECT item, position FROM \(wanted) CROSS JOIN bookmark ON item = value AND \(user) AND \(ItemBookmark.isShown)"
        ) { marks[try $0["item"], default: ListenerMarks()].bookmark = try $0["position"] }
        try db.forEachRow(
            """
            SELECT value AS subject, play_count AS count, played_at AS last FROM \(wanted)
            CROSS JOIN track ON track.id = value CROSS JOIN track_total ON track = track.number AND \(user)
            UNION ALL
            SELECT value, play_count, played_at FROM \(wanted)
            CROSS JOIN album ON album.id = value CROSS JOIN album_total ON album = album.number AND \(user)
            UNION ALL
            SELECT value, count(*), max(played_at) FROM \(wanted) CROSS JOIN outside_item_view AS song ON song.id = value
            CROSS JOIN play ON item = value AND +play.\(user) GROUP BY wanted.key
            """
        ) { row in
            let subject: String = try row["subject"]
            marks[subject, default: ListenerMarks()].playCount = try row["count"]
            marks[subject]?.lastPlayedAt = try row["last"]
        }
        return marks
    }

    /// All of the viewer's ratings and stars. Those on music that is missing or out of sight are only ids.
    public func marks() throws -> [Mark] {
        try db.all(
            "SELECT subject, rating, starred_at NOT NULL AS is_starred FROM mark WHERE user_id = \(viewer.user.id)"
        ) {
            try Mark(id: $0["subject"], rating: $0["rating"], isFavourite: $0["is_starred"] ? true : nil)
        }
    }
}
