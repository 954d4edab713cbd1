import Database

/// Each listener's plays, added up by track, album and artist, so that a list can be sorted by them from an index.
///
/// A trigger counts each new play. Others note the albums that plays or tracks have moved to or from.
///
/// An imported play count includes the scrobbles up to its last play, so it adds only what it has beyond those. The
/// counts of several imports may be copies of each other, so only the one that adds most is used.
struct PlayTotals {
    let db: Connection

    /// For a change that no trigger notes. `items` is a subquery of ids.
    func outdate(_ items: SQL) throws {
        try db.execute("INSERT OR IGNORE INTO outdated_total SELECT album FROM track WHERE id IN (\(items))")
    }

    /// By default, those of every album. Returns whether there were any.
    @discardableResult
    func recountOutdated(albumLimit: Int = .max) throws -> Bool {
        guard try db.exists("outdated_total") else { return false }
        let albums: SQL = "(SELECT album FROM outdated_total ORDER BY album LIMIT \(albumLimit))"
        let tracks: SQL = "\(albums) AS outdated CROSS JOIN track ON track.album = outdated.album"
        try db.execute("DELETE FROM track_total WHERE track IN (SELECT number FROM \(tracks))")
        try db.execute("DELETE FROM album_total WHERE album IN \(albums)")
        try db.execute(
            """
            INSERT INTO track_total SELECT track, user_id, sum(count), max(played_at) FROM (
                SELECT track.number AS track, user_id, count(*) AS count, max(played_at) AS played_at
                FROM \(tracks) CROSS JOIN play ON item = track.id GROUP BY track.number, user_id
                UNION ALL \(Self.playsWithoutDates(of: tracks)))
            GROUP BY track, user_id
            """)
        try db.execute(
            """
            INSERT INTO album_total SELECT track.album, user_id, sum(play_count), max(played_at)
            FROM \(tracks) CROSS JOIN track_total ON track_total.track = track.number GROUP BY track.album, user_id
            """)
        // Which artist an album has left is not known any more, and there are few of these rows.
        try db.execute("DELETE FROM artist_total")
        try db.execute(
            """
            INSERT INTO artist_total SELECT artist, user_id, sum(play_count), max(played_at)
            FROM album_total CROSS JOIN album ON album.number = album_total.album GROUP BY artist, user_id
            """)
        try db.execute("DELETE FROM outdated_total WHERE album IN \(albums)")
        return true
    }

    /// One source has several counts for a track if the other program had several copies of it.
    private static func playsWithoutDates(of tracks: SQL) -> SQL {
        """
        SELECT track, user_id, max(0, max(count - (
            SELECT count(*) FROM play WHERE play.item = counted.item AND play.user_id = counted.user_id
            AND play.played_at <= counted_until AND (has_all_plays OR is_scrobble AND streamed_import IS NULL)))), max(played_at)
        FROM (
            SELECT track.number AS track, item, user_id, sum(count) AS count, max(played_at) AS played_at,
                max(counted_until) AS counted_until, max(has_all_plays) AS has_all_plays
            FROM \(tracks) CROSS JOIN imported_count ON item = track.id GROUP BY track.number, user_id, import, source
        ) AS counted GROUP BY track, user_id
        """
    }
}
