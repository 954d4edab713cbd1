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
            "SELECT item, position FROM \(wanted) CROSS JOIN bookmark ON item = value AND \(user)"
        ) { marks[try $0["item"], default: ListenerMarks()].bookmark = try $0["position"] }
        let columns: SQL = "value AS subject, count(*) AS count, max(played_at) AS last"
        try db.forEachRow(
            """
            SELECT \(columns) FROM \(wanted) CROSS JOIN play ON item = value AND +\(user) GROUP BY wanted.key
            UNION ALL
            SELECT \(columns) FROM \(wanted) CROSS JOIN album ON album.id = value
            CROSS JOIN track ON track.album = album.number CROSS JOIN play ON item = track.id AND +\(user)
            GROUP BY wanted.key
            """
        ) { row in
            let subject: String = try row["subject"]
            marks[subject, default: ListenerMarks()].playCount = try row["count"]
            marks[subject]?.lastPlayedAt = try row["last"]
        }
        return marks
    }

    /// The latest first.
    public var starredArtists: Selection { marked("artist", by: "starred_at") }
    public var starredAlbums: Selection { marked("album", by: "starred_at") }
    /// The highest first.
    public var ratedAlbums: Selection { marked("album", by: "rating") }

    private func marked(_ table: SQL, by column: SQL) -> Selection {
        Selection(
            joining: "JOIN mark ON subject = \(table).id AND user_id = \(viewer.user.id)",
            where: "\(column) IS NOT NULL", orderBy: "\(column) DESC, \(table).number")
    }
}
