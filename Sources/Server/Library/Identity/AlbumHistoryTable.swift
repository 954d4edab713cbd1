import Database

/// The albums that each track has left, by their rows' numbers. A merged album is restored only when one of its own
/// tracks comes back under its name, and so never for other music that happens to be called the same.
struct AlbumHistoryTable {
    let db: Connection

    func note(_ track: Int64, leaving album: Int64) throws {
        try db.execute("INSERT OR IGNORE INTO former_album VALUES (\(track), \(album))")
    }

    func noteAllTracks(leaving album: Int64) throws {
        try db.execute(
            "INSERT OR IGNORE INTO former_album SELECT number, album FROM track WHERE album = \(album)")
    }

    /// For a track that takes another's place.
    func copyHistory(from old: Int64, to heir: Int64) throws {
        try db.execute(
            """
            INSERT OR IGNORE INTO former_album SELECT \(heir), album FROM (
                SELECT album FROM former_album WHERE track = \(old) UNION SELECT album FROM track WHERE number = \(old))
            WHERE album != (SELECT album FROM track WHERE number = \(heir))
            """)
    }

    /// Those that the album's tracks have left.
    func formerAlbums(ofTracksOn album: Int64) throws -> [Int64] {
        try db.all(
            """
            SELECT DISTINCT former_album.album FROM track JOIN former_album ON former_album.track = track.number
            WHERE track.album = \(album) AND lost IS NULL
            """
        ) { try $0["album"] }
    }
}
