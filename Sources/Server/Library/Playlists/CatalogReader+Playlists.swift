import Database
import EarshotAPI
import EarshotModel
import Storage

extension CatalogReader {
    /// Those that have something to play, by name.
    public func playlists(_ page: PageRequest) throws -> Page<Playlist> {
        try db.page(
            page, select: playlistColumns, from: "\(Self.playlists) WHERE \(playlistIsVisible)",
            orderBy: "playlist.name COLLATE NOCASE, playlist.number", decode: Playlist.init)
    }

    public func playlists(_ selection: Selection) throws -> [Playlist] {
        try db.all(
            """
            SELECT \(playlistColumns) FROM \(Self.playlists) \(selection.joins)
            WHERE \(playlistIsVisible) AND \(selection.condition) ORDER BY \(selection.order)
            """, Playlist.init)
    }

    public func playlist(_ id: PlaylistID) throws -> Playlist {
        try playlists(Selection(where: "playlist.id = \(id)", orderBy: "1")).first.orNotFound("playlist")
    }

    public func tracks(of id: PlaylistID, _ page: PageRequest) throws -> Page<Track> {
        let playlist = try playlist(id)
        let entries = Selection(
            joining: "JOIN playlist_entry ON item = track.id",
            where: "playlist = (SELECT number FROM playlist WHERE id = \(id))", orderBy: "place")
        return Page(items: try tracks(entries, page), offset: page.offset, total: playlist.trackCount)
    }

    private static let playlists: SQL =
        "playlist JOIN file ON file.number = playlist.file \(FileRows.withFolder)"

    private var playlistIsVisible: SQL {
        "folder.root IN \(roots) AND NOT is_missing AND EXISTS (SELECT 1 \(entries))"
    }

    private var entries: SQL {
        """
        FROM playlist_entry JOIN track ON track.id = item JOIN album ON album.number = track.album
        WHERE playlist_entry.playlist = playlist.number AND lost IS NULL AND +album.root IN \(roots)
        """
    }

    private var playlistColumns: SQL {
        """
        playlist.id, playlist.name, created_at, max(modified / 1000000, 0) AS changed_at,
        (SELECT count(*) FROM playlist_entry WHERE playlist_entry.playlist = playlist.number) AS entry_count,
        (SELECT count(*) \(entries)) AS track_count, (SELECT coalesce(sum(track.duration), 0) \(entries)) AS duration,
        (SELECT track.artwork \(entries) AND track.artwork IS NOT NULL ORDER BY place LIMIT 1) AS artwork
        """
    }
}

extension Playlist {
    fileprivate init(row: Row) throws {
        try self.init(
            id: row["id"], name: row["name"], artwork: row["artwork"], trackCount: row["track_count"],
            absentCount: (row["entry_count"] as Int) - row["track_count"], duration: row["duration"],
            createdAt: row["created_at"], changedAt: row["changed_at"])
    }
}
