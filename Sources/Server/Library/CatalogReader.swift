import Artwork
import Database
import EarshotAPI
import EarshotModel
import Files
import Storage

/// The catalog's queries, on one snapshot and within one viewer's roots.
struct CatalogReader {
    let db: Connection
    let roots: SQL

    private var albumIsVisible: SQL { "album.root IN \(roots) AND album.track_count > 0" }

    func summary() throws -> LibrarySummary {
        try db.one(
            """
            SELECT count(DISTINCT artist) AS artists, count(*) AS albums, coalesce(sum(track_count), 0) AS tracks
            FROM album WHERE \(albumIsVisible)
            """
        ) { try LibrarySummary(artists: $0["artists"], albums: $0["albums"], tracks: $0["tracks"]) }
    }

    // MARK: Artists

    private var albumsOfArtist: SQL { "FROM album WHERE album.artist = artist.number AND \(albumIsVisible)" }
    private var visibleArtists: SQL { "artist WHERE EXISTS (SELECT 1 \(albumsOfArtist))" }

    private var artistColumns: SQL {
        """
        id, name, kind, (SELECT count(*) \(albumsOfArtist)) AS album_count,
        (SELECT artwork \(albumsOfArtist) AND artwork IS NOT NULL ORDER BY \(Self.albumOrder) LIMIT 1) AS artwork
        """
    }

    func artists(_ page: PageRequest) throws -> Page<Artist> {
        try db.page(
            page, select: artistColumns, from: visibleArtists, orderBy: "sort_key, number",
            decode: Artist.init)
    }

    func artist(_ id: ArtistID) throws -> Artist {
        try db.first(
            "SELECT \(artistColumns) FROM \(visibleArtists) AND id = \(Self.current(id))", Artist.init
        )
        .orNotFound("artist")
    }

    // MARK: Albums

    private static let albumOrder: SQL = "album.year DESC, album.key"
    private static let albumColumns: SQL = """
        album.id, title, artist.id AS artist_id, artist.name, year, artwork, track_count, duration
        """

    private var visibleAlbums: SQL {
        "album JOIN artist ON artist.number = album.artist WHERE \(albumIsVisible)"
    }

    func albums(of artist: ArtistID, _ page: PageRequest) throws -> Page<Album> {
        try db.page(
            page, select: Self.albumColumns, from: "\(visibleAlbums) AND artist.id = \(artist)",
            orderBy: Self.albumOrder, decode: Album.init)
    }

    func album(_ id: AlbumID) throws -> Album {
        try db.first(
            "SELECT \(Self.albumColumns) FROM \(visibleAlbums) AND album.id = \(Self.current(id))", Album.init
        )
        .orNotFound("album")
    }

    // MARK: Tracks

    private static let trackColumns: SQL = """
        track.id, track.title, track.artist_name, album.title AS album_title, track.artwork, track.duration,
        track.disc, track.position, file.format, file.size, file.modified
        """
    private static let tracks: SQL = """
        track JOIN album ON album.number = track.album JOIN file ON file.number = track.file \(withFolder)
        """

    func tracks(of album: AlbumID, _ page: PageRequest) throws -> Page<Track> {
        try db.page(
            page, select: Self.trackColumns,
            from: "\(Self.tracks) WHERE album.id = \(album) AND NOT track.is_missing",
            orderBy: "coalesce(disc, 1), position NULLS LAST, folder.path, file.name, start"
        ) { try Track(item: Item(row: $0), disc: $0["disc"], number: $0["position"]) }
    }

    // MARK: Files

    private static let withFolder: SQL =
        "JOIN folder ON folder.number = file.folder JOIN root ON root.number = folder.root"
    private static let pathColumns: SQL = "root.path AS root_path, folder.path AS folder_path, file.name"

    private var rootIsVisible: SQL { "folder.root IN \(roots)" }

    /// Also finds a track that the last scan found missing, since its file may be back.
    func source(of item: ItemID) throws -> AudioSource {
        try db.first(
            """
            SELECT \(Self.trackColumns), \(Self.pathColumns) FROM \(Self.tracks)
            WHERE \(rootIsVisible) AND track.id = \(item)
            """
        ) { try AudioSource(item: Item(row: $0), path: FilePath(row: $0)) }.orNotFound("item")
    }

    func source(of artwork: ArtworkID) throws -> CoverSource {
        try db.first(
            """
            SELECT kind, \(Self.pathColumns) FROM file \(Self.withFolder)
            WHERE \(rootIsVisible) AND artwork = \(artwork)
            ORDER BY is_missing, skip_reason LIMIT 1
            """
        ) { try CoverSource(id: artwork, path: FilePath(row: $0), isEmbedded: $0["kind"] == FileKind.audio) }
        .orNotFound("cover")
    }

    func skippedFiles(_ page: PageRequest) throws -> Page<SkippedFile> {
        try db.page(
            page, select: "\(Self.pathColumns), skip_reason, skip_detail",
            from:
                "file \(Self.withFolder) WHERE \(rootIsVisible) AND skip_reason IS NOT NULL AND NOT is_missing",
            orderBy: "root.path, folder.path, file.name"
        ) {
            try SkippedFile(
                path: FilePath(row: $0).description, reason: $0["skip_reason"], detail: $0["skip_detail"])
        }
    }

    /// The id itself, or the one that it was merged into.
    private static func current<Subject>(_ id: ID<Subject>) -> SQL {
        "coalesce((SELECT successor FROM alias WHERE alias.id = \(id)), \(id))"
    }
}

extension Optional {
    fileprivate func orNotFound(_ what: String) throws -> Wrapped {
        guard let self else { throw APIError(.notFound, "The library has no such \(what).") }
        return self
    }
}
