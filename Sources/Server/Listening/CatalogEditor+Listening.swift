import Database
import EarshotAPI
import EarshotModel
import Library
import Storage

extension CatalogEditor {
    public static let ratings = 1...5
    private static let playIDLengths = 1...100

    /// Leaves out a play that is already known, and one whose item is not.
    public func record(_ batch: Plays) throws {
        guard batch.plays.count <= Plays.countLimit else {
            throw APIError(.badRequest, "Send at most \(Plays.countLimit) plays at a time.")
        }
        for play in batch.plays {
            guard Self.playIDLengths.contains(play.id.rawValue.utf8.count) else {
                throw APIError(
                    .badRequest, "The id of a play needs 1 to \(Self.playIDLengths.upperBound) bytes.")
            }
            // A device's clock may be wrong, and nothing is played in the future.
            try db.execute(
                """
                INSERT OR IGNORE INTO play (user_id, id, item, played_at)
                SELECT \(library.viewer.user.id), \(play.id), track.id, max(min(\(play.playedAt), unixepoch() * 1000 + 1000), 0)
                FROM track JOIN album ON album.number = track.album
                WHERE track.id = \(CatalogReader.current(play.item)) AND root IN \(list: library.rootNumbers)
                """)
        }
    }

    /// `id` names a track, an album, an artist, or the folder of one album.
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

    private func mark(_ id: String, _ change: SQL) throws {
        let subject = try library.markableID(for: id).orNotFound("track, album or artist")
        let row: SQL = "subject = \(subject) AND user_id = \(library.viewer.user.id)"
        try db.execute(
            "INSERT OR IGNORE INTO mark (subject, user_id) VALUES (\(subject), \(library.viewer.user.id))")
        try db.execute("UPDATE mark SET \(change) WHERE \(row)")
        try db.execute("DELETE FROM mark WHERE \(row) AND starred_at IS NULL AND rating IS NULL")
    }
}
