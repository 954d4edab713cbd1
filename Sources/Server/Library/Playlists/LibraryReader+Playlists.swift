import Database
import EarshotAPI
import EarshotModel
import ServerCore

extension LibraryReader {
    /// Favourites, then the viewer's own in their order, then by name the files that have something to play.
    public func playlists(_ page: PageRequest) throws -> Page<Playlist> {
        let order: SQL = """
            playlist.id != \(PlaylistID.favourites), playlist.user_id IS NULL, playlist.place,
            playlist.name COLLATE NOCASE, playlist.number
            """
        let total: Int = try db.one(
            "SELECT count(*) AS total FROM \(Self.playlists) WHERE \(playlistIsVisible)"
        ) {
            try $0["total"]
        }
        return Page(items: try playlists(Selection(orderBy: order), page), offset: page.offset, total: total)
    }

    public func playlists(_ selection: Selection, _ page: PageRequest = .everything) throws -> [Playlist] {
        try evaluating(storedPlaylists(selection, page))
    }

    /// Without running the rules of those that are smart, which therefore seem to be empty.
    public func storedPlaylists(
        _ selection: Selection, _ page: PageRequest = .everything
    ) throws -> [Playlist] {
        try db.all(
            """
            SELECT \(playlistColumns) FROM \(Self.playlists) \(selection.joins)
            WHERE \(playlistIsVisible) AND \(selection.condition) ORDER BY \(selection.order) \(page.clause)
            """, Playlist.init)
    }

    public func playlist(_ id: PlaylistID) throws -> Playlist {
        try playlists(Selection(where: "playlist.id = \(id)", orderBy: "1")).first.orThrow(
            APIError.playlistUnavailable)
    }

    public func favourites() throws -> [ItemID] {
        let entries = try contents(of: .favourites)
        return try db.all(
            "SELECT item FROM playlist_entry AS entry WHERE \(entries.condition) ORDER BY \(entries.order)"
        ) { try $0["item"] }
    }

    /// A playlist's tracks in order, without its outside songs.
    public func contents(of id: PlaylistID) throws -> Selection {
        let number = try number(of: id)
        return try smartTracks(of: id, numbered: number).map { .numbered($0, in: "track") }
            ?? Selection(
                joining: "JOIN playlist_entry AS entry ON entry.item = track.id",
                where: "entry.playlist = \(number)", orderBy: "entry.place")
    }

    /// A query for a playlist's entries, with the columns `id`, `place` and `item`.
    public func entryRows(of id: PlaylistID) throws -> SQL {
        let number = try number(of: id)
        guard let tracks = try smartTracks(of: id, numbered: number) else {
            return "SELECT id, place, item FROM playlist_entry WHERE playlist = \(number)"
        }
        return
            "SELECT id, listed.key AS place, id AS item FROM \(each: tracks) AS listed CROSS JOIN track ON number = value"
    }

    /// For joining `playlist_entry_view`. Throws unless the viewer may see the playlist.
    public func number(of id: PlaylistID) throws -> Int64 {
        try db.first(
            "SELECT playlist.number FROM \(Self.playlists) WHERE playlist.id = \(id) AND \(playlistIsVisible)"
        ) { try $0.number() }
        .orThrow(APIError.playlistUnavailable)
    }

    static let playlists: SQL = """
        playlist LEFT JOIN file ON file.number = playlist.file LEFT JOIN folder ON folder.number = file.folder
        """

    var playlistIsVisible: SQL {
        """
        (playlist.user_id = \(viewer.user.id) AND deleted_at IS NULL
            OR folder.root IN \(roots) AND NOT is_missing AND (rules NOT NULL OR EXISTS (SELECT 1 \(entries)))
                AND file.skip_reason IS NOT \(SkippedFile.Reason.linksToOtherFolder))
        """
    }

    private var entries: SQL {
        """
        FROM playlist_entry LEFT JOIN track ON track.id = item LEFT JOIN album ON album.number = track.album
        LEFT JOIN outside_item_view AS outside ON outside.id = item WHERE playlist_entry.playlist = playlist.number
        AND (lost IS NULL AND +album.root IN \(roots) OR outside.id IS NOT NULL)
        """
    }

    private var playlistColumns: SQL {
        """
        playlist.number, playlist.id, playlist.name, playlist.user_id IS NULL AS is_file, created_at, comment, cover, rules,
        max(coalesce(modified / 1000000, changed_at), 0) AS changed_at,
        (SELECT count(*) FROM playlist_entry WHERE playlist_entry.playlist = playlist.number) AS entry_count,
        (SELECT count(*) \(entries)) AS track_count,
        (SELECT coalesce(sum(coalesce(track.duration, outside.duration)), 0) \(entries)) AS duration,
        (SELECT group_concat(picture, char(10)) FROM (
            SELECT DISTINCT coalesce(track.artwork, outside.artwork) AS picture \(entries) AND picture IS NOT NULL
            ORDER BY playlist_entry.place LIMIT \(Playlist.coverLimit))) AS covers
        """
    }
}

extension Playlist {
    fileprivate init(row: Row) throws {
        let id: PlaylistID = try row["id"]
        try self.init(
            id: id, kind: row["is_file"] ? .file : id == .favourites ? .favourites : .own, name: row["name"],
            covers: row.ids("covers"), trackCount: row["track_count"],
            absentCount: (row["entry_count"] as Int) - row["track_count"], duration: row["duration"],
            createdAt: row["created_at"], changedAt: row["changed_at"])
        comment = try row["comment"]
        cover = try row["cover"]
        rules = try row.jsonIfPresent("rules")
    }
}
