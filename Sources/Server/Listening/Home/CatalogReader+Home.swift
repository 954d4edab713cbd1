import Database
import EarshotAPI
import EarshotModel
import Library
import Storage

extension CatalogReader {
    static let shelf = PageRequest(limit: 20)

    public func home() throws -> Home {
        var home = Home()
        home.unfinished = try items(nextOnUnfinishedAlbums, Self.shelf)
        home.recentlyAdded = try albums(.newestAlbums, Self.shelf)
        home.recentlyPlayed = try albums(recentAlbums, Self.shelf)
        home.mostPlayed = try albums(frequentAlbums, Self.shelf)
        home.forgotten = try albums(forgottenAlbums, Self.shelf)
        home.artistMixes = try artistMixes()
        home.genreMixes = try genreMixes()
        return home
    }

    private var nextOnUnfinishedAlbums: Selection {
        Selection(
            joining: """
                JOIN (
                    WITH latest AS (
                        SELECT album, track.number, max(played_at) AS played_at FROM play JOIN track ON track.id = item
                        WHERE user_id = \(viewer.user.id) AND played_at > unixepoch('now', '-30 days') * 1000
                        GROUP BY album ORDER BY played_at DESC LIMIT 100)
                    SELECT following, played_at FROM latest JOIN (
                        SELECT number, lead(number) OVER (PARTITION BY album ORDER BY \(Selection.playingOrder))
                            AS following
                        FROM track WHERE lost IS NULL AND album IN (SELECT album FROM latest)
                    ) USING (number)
                ) ON following = track.number
                """,
            orderBy: "played_at DESC")
    }

    /// Those that were once heard come first.
    private var forgottenAlbums: Selection {
        Selection(
            joining: "LEFT JOIN \(albumPlays) ON played.number = album.number",
            where: "coalesce(played.last, 0) < unixepoch('now', '-60 days') * 1000",
            orderBy: "played.last IS NULL, \(SQL.todaysOrder(of: "album.number"))")
    }
}

extension SQL {
    /// Scrambles numbers: the same way all day, and another way tomorrow.
    static func todaysOrder(of number: SQL) -> SQL {
        let day: SQL = "(unixepoch('now', 'localtime') / 86400)"
        return "(\(number) + \(day)) * (\(number) + 31 * \(day)) % 1000003 * 48271 % 65537"
    }
}
