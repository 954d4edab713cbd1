import Database

/// Each listener's plays, added up by track, album and artist, so that a list can be sorted by them from an index.
///
/// A trigger counts each new play. Others note the albums that plays or tracks have moved to or from.
struct PlayTotals {
    let db: Connection

    func recountOutdated() throws {
        guard try db.exists("outdated_total") else { return }
        let tracks: SQL = "outdated_total CROSS JOIN track ON track.album = outdated_total.album"
        try db.execute("DELETE FROM track_total WHERE track IN (SELECT number FROM \(tracks))")
        try db.execute("DELETE FROM album_total WHERE album IN outdated_total")
        try db.execute(
            """
            INSERT INTO track_total SELECT track.number, user_id, count(*), max(played_at)
            FROM \(tracks) CROSS JOIN play ON item = track.id GROUP BY track.number, user_id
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
        try db.execute("DELETE FROM outdated_total")
    }
}
