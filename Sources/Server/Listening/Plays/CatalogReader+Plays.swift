import Database
import EarshotAPI
import EarshotModel
import Library
import Storage

extension CatalogReader {
    /// The albums that the viewer has played, the most played first.
    public var frequentAlbums: Selection { playedAlbums(by: "count") }

    public var recentAlbums: Selection { playedAlbums(by: "last") }

    /// The latest first.
    public func history(_ page: PageRequest) throws -> Page<PastPlay> {
        let plays = Selection(
            joining: "JOIN play ON play.item = track.id", where: "play.user_id = \(viewer.user.id)",
            orderBy: "played_at DESC")
        let count: SQL =
            "(SELECT count(*) FROM play AS other WHERE other.item = play.item AND other.user_id = play.user_id)"
        return try items(plays, page, with: "played_at, \(count) AS count") {
            try PastPlay(item: $0, playedAt: $1["played_at"], playCount: $1["count"])
        }
    }

    /// A table `played` of album numbers, with how often and when the viewer last played each.
    var albumPlays: SQL {
        """
        (SELECT album AS number, count(*) AS count, max(played_at) AS last
        FROM play JOIN track ON track.id = item WHERE user_id = \(viewer.user.id) GROUP BY album) AS played
        """
    }

    private func playedAlbums(by column: SQL) -> Selection {
        Selection(
            joining: "JOIN \(albumPlays) ON played.number = album.number",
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
