import Database
import EarshotAPI
import EarshotModel
import Library
import Storage

/// What one listener has made of a track, an album or an artist.
public struct Standing: Equatable, Sendable {
    public var starredAt: Timestamp?
    /// From 1 to 5.
    public var rating: Int?
    /// For an album, of all its tracks.
    public var playCount = 0
    public var lastPlayedAt: Timestamp?

    public init() {}
}

extension CatalogReader {
    public static let ratings = 1...5

    /// By id, for those of the tracks, albums and artists that the viewer has marked or played.
    public func standings(of ids: [String]) throws -> [String: Standing] {
        var standings: [String: Standing] = [:]
        let (wanted, user): (SQL, SQL) = ("\(each: ids) AS wanted", "user_id = \(viewer.user.id)")
        try db.forEachRow(
            "SELECT subject, starred_at, rating FROM \(wanted) CROSS JOIN mark ON subject = value AND \(user)"
        ) { row in
            var standing = Standing()
            (standing.starredAt, standing.rating) = try (row["starred_at"], row["rating"])
            standings[try row["subject"]] = standing
        }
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
            standings[subject, default: Standing()].playCount = try row["count"]
            standings[subject]?.lastPlayedAt = try row["last"]
        }
        return standings
    }

    /// `id` names a track, an album or an artist.
    public func setStar(_ isStarred: Bool, on id: String) throws {
        try mark(id, "starred_at = iif(\(isStarred), coalesce(starred_at, unixepoch() * 1000), NULL)")
    }

    public func setRating(_ rating: Int?, on id: String) throws {
        guard rating.map(Self.ratings.contains) ?? true else {
            throw APIError(
                .badRequest, "A rating goes from \(Self.ratings.lowerBound) to \(Self.ratings.upperBound).")
        }
        try mark(id, "rating = \(rating)")
    }

    /// The latest first.
    public var starredArtists: Selection { marked("artist", by: "starred_at") }
    public var starredAlbums: Selection { marked("album", by: "starred_at") }
    public var starredTracks: Selection { marked("track", by: "starred_at") }
    /// The highest first.
    public var ratedAlbums: Selection { marked("album", by: "rating") }

    private func marked(_ table: SQL, by column: SQL) -> Selection {
        Selection(
            joining: "JOIN mark ON subject = \(table).id AND user_id = \(viewer.user.id)",
            where: "\(column) IS NOT NULL", orderBy: "\(column) DESC, \(table).number")
    }

    private func mark(_ id: String, _ change: SQL) throws {
        let subject = try currentID(of: id).orNotFound("track, album or artist")
        let row: SQL = "subject = \(subject) AND user_id = \(viewer.user.id)"
        try db.execute("INSERT OR IGNORE INTO mark (subject, user_id) VALUES (\(subject), \(viewer.user.id))")
        try db.execute("UPDATE mark SET \(change) WHERE \(row)")
        try db.execute("DELETE FROM mark WHERE \(row) AND starred_at IS NULL AND rating IS NULL")
    }
}
