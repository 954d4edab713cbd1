import Database
import EarshotAPI
import EarshotModel
import Library
import Storage

extension CatalogReader {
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
                SELECT \(viewer.user.id), \(play.id), track.id, max(min(\(play.playedAt), unixepoch() * 1000 + 1000), 0)
                FROM track JOIN album ON album.number = track.album
                WHERE track.id = \(Self.current(play.item)) AND root IN \(list: rootNumbers)
                """)
        }
    }

    /// The plays of the albums that the viewer has played, the most first.
    public var frequentAlbums: Selection { playedAlbums(by: "count") }

    public var recentAlbums: Selection { playedAlbums(by: "last") }

    private func playedAlbums(by column: SQL) -> Selection {
        Selection(
            joining: """
                JOIN (
                    SELECT album AS number, count(*) AS count, max(played_at) AS last
                    FROM play JOIN track ON track.id = item WHERE user_id = \(viewer.user.id) GROUP BY album
                ) AS played ON played.number = album.number
                """,
            orderBy: "played.\(column) DESC, played.last DESC, album.number")
    }
}

extension Selection {
    /// By all of the server's listeners, in the last 30 days.
    public static let tracksMostPlayedLately = Selection(
        joining: """
            JOIN (
                SELECT item, count(*) AS count, max(played_at) AS last FROM play INDEXED BY play_by_time
                WHERE played_at > unixepoch('now', '-30 days') * 1000 GROUP BY item
            ) AS played ON played.item = track.id
            """,
        orderBy: "played.count DESC, played.last DESC, track.number")
}
