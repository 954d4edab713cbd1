import Database
import EarshotAPI
import EarshotModel
import ServerCore

extension LibraryReader {
    /// Their own, newest first, and then those that they appear on.
    public func albums(of id: ArtistID, _ page: PageRequest) throws -> Page<Album> {
        try db.page(
            page, select: albumColumns,
            from: """
                \(albumsWithTotals) JOIN (
                    SELECT album AS number, max(is_main) AS is_main FROM appearance
                    WHERE artist = (SELECT number FROM artist WHERE id = \(artist(id).id)) GROUP BY album
                ) AS part ON part.number = album.number WHERE \(albumIsVisible)
                """,
            orderBy: "is_main DESC, album.year DESC, album.sort_key, album.number", decode: Album.init)
    }

    public func albums(_ selection: Selection, _ page: PageRequest = .everything) throws -> [Album] {
        // The page is chosen first, so that the costlier columns are worked out only for its rows.
        let numbers = try db.all(
            """
            SELECT album.number FROM \(Self.albums) \(selection.joins)
            WHERE \(albumIsVisible) AND \(selection.condition) ORDER BY \(selection.order) \(page.clause)
            """
        ) { try $0.number() }
        let chosen = Selection.numbered(numbers, in: "album")
        return try db.all(
            "SELECT \(albumColumns) FROM \(albumsWithTotals) \(chosen.joins) ORDER BY \(chosen.order)",
            Album.init)
    }

    public func album(_ id: AlbumID) throws -> Album {
        try albums(.identified(by: id, in: "album")).first.orNotFound(.album)
    }

    /// By title.
    public func albums(inGenre genre: String?, _ page: PageRequest) throws -> Page<Album> {
        let query = LibraryQuery(where: genre.map { [QueryRule(.genre, .equals, $0)] } ?? [])
        return try Page(
            items: albums(matching: query, page), offset: page.offset,
            total: count(of: .album, matching: query))
    }

    public func countOfAlbums(_ selection: Selection) throws -> Int {
        try db.one(
            "SELECT count(*) AS total FROM album \(selection.joins) WHERE \(albumIsVisible) AND \(selection.condition)"
        ) { try $0["total"] }
    }

    public func genres(
        of albums: SQL = "1", orderBy order: SQL = "name", _ page: PageRequest = .everything
    ) throws -> [Genre] {
        let inGenre: SQL =
            "genre JOIN album ON album.number = genre.album WHERE genre.name_key = chosen.name_key"
        // Few albums are out of sight, so listing those is quicker than looking each one up.
        return try db.all(
            """
            SELECT *, \(covers(from: inGenre)) AS covers FROM (
                SELECT name_key, min(name) AS name, count(DISTINCT album) AS albums, sum(\(genreTrackCount)) AS tracks
                FROM genre WHERE album NOT IN (SELECT number FROM album WHERE NOT (\(albumIsVisible) AND \(albums)))
                GROUP BY name_key HAVING tracks > 0 ORDER BY \(order) \(page.clause)
            ) AS chosen
            """
        ) {
            var genre = try Genre(
                name: $0["name"], albumCount: $0["albums"], trackCount: $0["tracks"], covers: $0.ids("covers")
            )
            genre.isAudiobook = TrackDetails.isAudiobook(genre: genre.name)
            return genre
        }
    }

    /// A column of a few different covers, for `Row.ids`. `albums` ends in a condition.
    public func covers(from albums: SQL) -> SQL {
        """
        (SELECT group_concat(artwork, char(10)) FROM (
            SELECT DISTINCT artwork FROM \(albums) AND \(albumIsVisible) AND artwork IS NOT NULL
            LIMIT \(Playlist.coverLimit)))
        """
    }

    /// Every album has its artist. As a left join, SQLite leaves it out where nothing of theirs is asked for.
    private static let albums: SQL = "album LEFT JOIN artist ON artist.number = album.artist"

    private var albumsWithTotals: SQL {
        "\(Self.albums) LEFT JOIN album_total ON album_total.album = album.number AND user_id = \(viewer.user.id)"
    }

    private var albumColumns: SQL {
        """
        album.id, title, artist.id AS artist_id, coalesce(joint_credit, artist.name) AS artist_name, year, artwork,
        \(albumTrackCount) AS track_count, \(albumDuration) AS duration, added_at, is_compilation,
        album.musicbrainz_id, \(Self.mainArtists) AS artists, is_audiobook, play_count, played_at,
        \(Self.albumTags) AS tags,
        \(Self.albumIsClassical) AS is_classical,
        (SELECT max(coalesce(position_total, position)) FROM track WHERE track.album = album.number AND album.track_count <= 3)
            AS stated_count,
        EXISTS (SELECT 1 FROM track WHERE track.album = album.number AND home IS NOT NULL AND lost IS NULL) AS is_merged,
        (SELECT group_concat(name, char(10)) FROM (
            SELECT name FROM genre WHERE genre.album = album.number ORDER BY genre.track_count DESC, name)) AS genres
        """
    }

    static let albumIsClassical: SQL =
        "coalesce((SELECT classical NOT NULL FROM track WHERE track.album = album.number LIMIT 1), 0)"

    static let mainArtists: SQL = """
        (SELECT group_concat(line, char(10)) FROM (
            SELECT DISTINCT main.id || ' ' || main.name AS line
            FROM appearance JOIN artist AS main ON main.number = appearance.artist
            WHERE appearance.album = album.number AND is_main ORDER BY appearance.rowid))
        """
}

extension Selection {
    public static let albumsByTitle = Selection(orderBy: "album.sort_key, album.number")
    public static let albumsByArtist = Selection(
        orderBy: "artist.sort_key, artist.number, album.sort_key, album.number")
}

extension Album {
    fileprivate init(row: Row) throws {
        try self.init(
            id: row["id"], title: row["title"], artistID: row["artist_id"], artistName: row["artist_name"],
            trackCount: row["track_count"], duration: row["duration"], addedAt: row["added_at"])
        artists = try row.artists("artists")
        genres = try row.lines("genres")
        year = try row["year"]
        artwork = try row["artwork"]
        isMerged = try row["is_merged"]
        isCompilation = try row["is_compilation"]
        musicBrainzID = try row["musicbrainz_id"]
        tags = try row.tags("tags")
        isAudiobook = try row["is_audiobook"] as Bool
        isClassical = try row["is_classical"]
        playCount = try row["play_count"]
        lastPlayedAt = try row["played_at"]
        releaseKind = ReleaseKind(of: self, statedTrackCount: try row["stated_count"])
    }
}

// Names have been tidied, and so hold no line breaks.
extension Row {
    public func lines(_ column: String) throws -> [String] {
        try (self[column] as String?)?.unicodeScalars.split(separator: "\n").map { String($0) } ?? []
    }

    /// Reads lines that each hold an id.
    public func ids<Subject>(_ column: String) throws -> [ID<Subject>] {
        try lines(column).map(ID.init)
    }

    /// Reads lines that each hold an id, a space and a name.
    func artists(_ column: String) throws -> [ArtistLink] {
        try lines(column).map { line in
            let id = line.unicodeScalars.prefix { $0 != " " }
            return ArtistLink(
                id: ArtistID(rawValue: String(id)),
                name: String(line.unicodeScalars[id.endIndex...].dropFirst()))
        }
    }
}
