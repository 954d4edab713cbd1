import Database
import EarshotAPI
import EarshotModel
import Library
import Storage

extension CatalogReader {
    /// The albums that the viewer has played, the most played first.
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
