import Database
import EarshotModel
import Storage
import Text

/// Stores what the resolver derived, within one transaction, so that ids outlive any regrouping.
///
/// A track keeps its id as long as its file's row lasts. When all of an album's tracks go elsewhere, as
/// after a retag, the id follows them: a new album takes it over, and an existing one gains it as an alias.
/// Artists follow their albums in the same way.
struct CatalogWriter {
    private let db: Connection
    private var albums = Succession(table: "album")
    private var artists = Succession(table: "artist")

    init(db: Connection) {
        self.db = db
    }

    /// Makes the folder's tracks these. Its other tracks become missing.
    mutating func replaceTracks(in folder: StoredFolder, with resolved: [ResolvedAlbum]) throws {
        var stored: [Span: (number: Int64, album: Int64)] = [:]
        try db.forEachRow(
            """
            SELECT track.number, file, start, album FROM file JOIN track ON track.file = file.number
            WHERE folder = \(folder.number)
            """
        ) { stored[try Span(file: $0["file"], start: $0["start"])] = try ($0["number"], $0["album"]) }

        for album in resolved {
            let number = try store(album, in: folder.root)
            for track in album.tracks {
                try store(track, on: number)
                if let old = stored.removeValue(forKey: Span(file: track.file, start: track.start)) {
                    albums.noteMove(from: old.album, to: number)
                }
            }
        }
        for track in stored.values {
            try db.execute("UPDATE track SET is_missing = 1 WHERE number = \(track.number)")
            albums.touched.insert(track.album)
        }
    }

    /// Brings the rows that were touched up to date.
    mutating func finish() throws {
        for (old, new) in albums.moves.sorted(by: <) {
            guard try !exists("track WHERE album = \(old) AND NOT is_missing"),
                try exists("album WHERE number = \(new)")
            else { continue }
            artists.noteMove(from: try artist(ofAlbum: old), to: try artist(ofAlbum: new))
            try db.execute("UPDATE track SET album = \(new) WHERE album = \(old)")
            try albums.merge(old, into: new, in: db)
        }
        for album in albums.touched { try summariseAlbum(album) }

        for (old, new) in artists.moves.sorted(by: <) {
            guard try !exists("album WHERE artist = \(old)"), try exists("artist WHERE number = \(new)")
            else { continue }
            try artists.merge(old, into: new, in: db)
        }
        for artist in artists.touched { try nameArtist(artist) }
    }

    private struct Span: Hashable {
        let file: Int64
        let start: Milliseconds
    }

    private mutating func store(_ artist: ResolvedArtist) throws -> Int64 {
        if let number = try db.first("SELECT number FROM artist WHERE key = \(artist.key)", Self.number) {
            artists.touched.insert(number)
            return number
        }
        return artists.noteNew(
            try db.insert(
                """
                INSERT INTO artist (id, key, kind, name, sort_key)
                VALUES (\(ArtistID.unique()), \(artist.key), \(artist.kind), \(artist.name), \(artist.sortKey))
                """))
    }

    private mutating func store(_ album: ResolvedAlbum, in root: MusicFolders.Root) throws -> Int64 {
        let artist = try store(album.artist)
        let id = AlbumID.unique()
        let (number, isNew) = try db.one(
            """
            INSERT INTO album (id, root, artist, key, title, artist_name)
            VALUES (\(id), \(root.number), \(artist), \(album.title.identityKey), \(album.title), \(album.artist.name))
            ON CONFLICT DO UPDATE SET title = excluded.title, artist_name = excluded.artist_name
            RETURNING number, id
            """
        ) { try (Self.number($0), $0["id"] == id) }
        albums.touched.insert(number)
        return isNew ? albums.noteNew(number) : number
    }

    private func store(_ track: ResolvedTrack, on album: Int64) throws {
        try db.execute(
            """
            INSERT INTO track (id, file, start, duration, album, title, artist_name, disc, position, year, artwork)
            VALUES (
                \(ItemID.unique()), \(track.file), \(track.start), \(track.duration), \(album), \(track.title),
                \(track.artist), \(track.disc), \(track.number), \(track.year), \(track.artwork))
            ON CONFLICT (file, start) DO UPDATE SET
                duration = excluded.duration, album = excluded.album, title = excluded.title,
                artist_name = excluded.artist_name, disc = excluded.disc, position = excluded.position,
                year = excluded.year, artwork = excluded.artwork, is_missing = 0
            """)
    }

    private func summariseAlbum(_ album: Int64) throws {
        let tracks: SQL = "FROM track WHERE album = \(album) AND NOT is_missing"
        try db.execute(
            """
            UPDATE album SET
                (track_count, duration, year) = (SELECT count(*), coalesce(sum(duration), 0), max(year) \(tracks)),
                artwork = (SELECT artwork \(tracks) AND artwork IS NOT NULL ORDER BY disc, position LIMIT 1)
            WHERE number = \(album)
            """)
    }

    /// Takes the commonest spelling, and one that is not all capitals on a tie.
    private func nameArtist(_ artist: Int64) throws {
        try db.execute(
            """
            UPDATE artist SET name = coalesce((
                SELECT artist_name FROM album WHERE artist = \(artist) AND track_count > 0 GROUP BY artist_name
                ORDER BY count(*) DESC, artist_name = upper(artist_name), artist_name LIMIT 1), name)
            WHERE number = \(artist)
            """)
    }

    private func artist(ofAlbum album: Int64) throws -> Int64 {
        try db.one("SELECT artist AS number FROM album WHERE number = \(album)", Self.number)
    }

    private func exists(_ rows: SQL) throws -> Bool {
        try db.one("SELECT EXISTS (SELECT 1 FROM \(rows)) AS found") { try $0["found"] }
    }

    private static func number(_ row: Row) throws -> Int64 {
        try row["number"]
    }
}
