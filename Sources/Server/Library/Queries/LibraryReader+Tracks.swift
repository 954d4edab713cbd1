import Database
import EarshotAPI
import EarshotModel
import Media
import ServerCore
import SystemSupport
import Text

extension LibraryReader {
    /// In playing order.
    public func tracks(of id: AlbumID, _ page: PageRequest) throws -> Page<Track> {
        let album = try album(id)
        let items = try tracks(
            .shownTracks(where: "album.id = \(album.id)", orderBy: Selection.playingOrder),
            page)
        return Page(items: items, offset: page.offset, total: album.trackCount)
    }

    public func tracks(_ selection: Selection, _ page: PageRequest = .everything) throws -> [Track] {
        // The page is chosen first, so that the costlier columns are worked out only for its rows.
        let chosen = Selection.numbered(try numbers(ofTracks: selection, page), in: "track")
        return try db.all(
            """
            SELECT \(Self.trackColumns) FROM \(Self.tracks) \(chosen.joins)
            LEFT JOIN track_total ON track_total.track = track.number AND user_id = \(viewer.user.id)
            ORDER BY \(chosen.order)
            """,
            Track.init)
    }

    func numbers(ofTracks selection: Selection, _ page: PageRequest) throws -> [Int64] {
        try db.all(
            "SELECT track.number FROM \(numbersSource(of: selection)) ORDER BY \(selection.order) \(page.clause)"
        ) { try $0.number() }
    }

    public func countOfTracks(_ selection: Selection) throws -> Int {
        try db.one("SELECT count(*) AS count FROM \(numbersSource(of: selection))") { try $0["count"] }
    }

    public func track(_ id: ItemID) throws -> Track {
        try tracks(.identified(by: id, in: "track")).first.orNotFound(.track)
    }

    public func items(_ selection: Selection, _ page: PageRequest = .everything) throws -> [Item] {
        try itemRows(selection, page, decode: Item.init)
    }

    func itemRows<Element>(
        _ selection: Selection, _ page: PageRequest = .everything, decode: (Row) throws -> Element
    ) throws -> [Element] {
        try db.all(
            "SELECT \(Self.itemColumns) FROM \(source(of: selection)) ORDER BY \(selection.order) \(page.clause)",
            decode)
    }

    private func numbersSource(of selection: Selection) -> SQL {
        """
        track JOIN album ON album.number = track.album \(selection.joins)
        WHERE \(condition(of: selection))
        """
    }

    private func condition(of selection: Selection) -> SQL {
        let isShown: SQL = selection.omitsHiddenCopies ? trackIsShown : "1"
        return "+album.root IN \(roots) AND lost IS NULL AND \(isShown) AND \(selection.condition)"
    }

    /// For `FROM`: the tracks that the viewer may see, the missing ones too. It ends in a condition.
    public var everyTrack: SQL { Self.everyTrack(within: rootNumbers) }

    static func everyTrack(within roots: [Int64]) -> SQL {
        "track_view AS track JOIN album_view AS album ON album.number = track.album WHERE +album.root IN \(list: roots)"
    }

    private func source(of selection: Selection) -> SQL {
        "\(Self.tracks) \(selection.joins) WHERE \(condition(of: selection))"
    }

    static let tracks: SQL = """
        track JOIN album ON album.number = track.album JOIN file ON file.number = track.file \(FileRows.withFolder)
        """

    static let itemColumns: SQL = """
        track.id, track.title, artist_name, album.title AS album_title, track.artwork, track.duration, start, stop,
        format, size, bit_rate, bit_depth, modified, \(FileRows.pathColumns), track_gain, album_gain, track_peak, album_peak,
        track.is_audiobook, classical, album.id AS album_id, (SELECT id FROM artist WHERE artist.number = album.artist) AS artist_id,
        (SELECT id FROM credit JOIN artist ON artist.number = credit.artist
            WHERE credit.track = track.number AND credit.place = 0 AND credit.artist != album.artist) AS track_artist_id
        """

    private static let trackColumns: SQL = """
        \(itemColumns), folder.id AS folder_id, track.added_at, disc, disc_total, position,
        position_total, track.year, genres, sort_title, track.musicbrainz_id,
        sample_rate, channels, codec, \(trackTags) AS tags, play_count, played_at, \(mainArtists) AS album_artists,
        (SELECT group_concat(id || ' ' || name, char(10)) FROM credit JOIN artist ON artist.number = credit.artist
            WHERE credit.track = track.number) AS artists
        """
}

extension Selection {
    public static let playingOrder: SQL = "coalesce(disc, 1), position NULLS LAST, name_order, track.number"

    public static let albumByAlbum: SQL = "album.sort_key, album.number, \(playingOrder)"

    /// In an order that a scan does not disturb, for apps that page through everything.
    public static let allTracks = shownTracks(orderBy: "track.number")

    /// Those on their albums, and those on others' that credit them.
    public static func tracks(by artist: ArtistID) -> Selection {
        shownTracks(
            where: isTrack(byOneOf: "(SELECT number FROM artist WHERE id = \(artist))"), orderBy: albumByAlbum
        )
    }

    /// `artists` is a subquery of their numbers.
    static func isTrack(byOneOf artists: SQL) -> SQL {
        """
        track.number IN (
            SELECT track FROM credit WHERE artist IN \(artists) UNION
            SELECT track.number FROM album JOIN track ON track.album = album.number WHERE artist IN \(artists))
        """
    }

    /// These, in this order.
    public static func tracks(_ ids: [ItemID]) -> Selection {
        Selection(
            joining: "JOIN \(each: ids.map(\.rawValue)) AS wanted ON wanted.value = track.id",
            orderBy: "wanted.key")
    }

    /// Whether a track's column of genres has this one.
    static func lists(genre name: SQL, in column: SQL) -> SQL {
        "instr(char(10) || lower(\(column)) || char(10), char(10) || lower(\(name)) || char(10))"
    }
}

extension Item {
    /// A part of a file has no bytes of its own, and is served as FLAC.
    init(row: Row) throws {
        let span = try Transcoder.Span(row: row)
        try self.init(
            id: row["id"], title: row["title"], artist: row["artist_name"], album: row["album_title"],
            artwork: row["artwork"], duration: row["duration"],
            format: span == .whole ? row["format"] : .flac,
            audioVersion: AudioVersion(of: span, in: FileStamp(row: row)),
            capabilities: [.seekable, .cacheable] + (row["is_audiobook"] ? [.spoken] : []))
        classical = try row.jsonIfPresent("classical")
        albumID = try row["album_id"]
        artistID = try row["artist_id"]
        trackArtistID = try row["track_artist_id"]
        bitDepth = try row["bit_depth"]
        let bitRate: Int64 = try row["bit_rate"]
        size = try span == .whole ? row["size"] : duration.map { $0 * bitRate / 8 }
        let gain = try ReplayGain(
            trackGain: row["track_gain"], albumGain: row["album_gain"], trackPeak: row["track_peak"],
            albumPeak: row["album_peak"])
        replayGain = gain == ReplayGain() ? nil : gain
    }
}

extension Transcoder.Span {
    init(row: Row) throws {
        try self.init(start: row["start"], end: row["stop"])
    }
}

extension Track {
    fileprivate init(row: Row) throws {
        let path = try (row["folder_path"] as FilePath) / row["name"]
        var file = try TrackFile(
            folderID: row["folder_id"], path: path.readable, size: row["size"],
            isShared: Transcoder.Span(row: row) != .whole, kilobitsPerSecond: row["bit_rate"],
            sampleRate: row["sample_rate"], channels: row["channels"])
        file.codec = try row["codec"]
        try self.init(item: Item(row: row), albumID: row["album_id"], file: file, addedAt: row["added_at"])
        artists = try row.artists("artists")
        albumArtists = try row.artists("album_artists")
        genres = try row.lines("genres")
        tags = try row.tags("tags")
        composer =
            tags?.contributors.filter { $0.role == .composer }.map(\.name).joined(separator: ", ").nonEmpty
        playCount = try row["play_count"]
        lastPlayedAt = try row["played_at"]
        disc = try row["disc"]
        discTotal = try row["disc_total"]
        number = try row["position"]
        numberTotal = try row["position_total"]
        year = try row["year"]
        sortTitle = try row["sort_title"]
        musicBrainzID = try row["musicbrainz_id"]
    }
}
