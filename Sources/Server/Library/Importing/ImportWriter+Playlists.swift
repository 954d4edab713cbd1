import Database
import EarshotAPI
import EarshotModel
import ServerCore

extension ImportWriter {
    /// Throws an `APIError`, and makes nothing, if the rules are not valid here.
    public func createPlaylist(
        _ id: PlaylistID, named name: String, comment: String?, rules: LibraryQuery?
    ) throws {
        if let rules {
            try editor.createSmartPlaylist(id, named: name, rules: rules)
        } else {
            try editor.createPlaylist(id, named: name)
        }
        try db.execute(
            "UPDATE playlist SET comment = \(comment), import = \(number) WHERE id = \(id) AND user_id = \(user)"
        )
    }

    /// An entry with no item keeps its place, until `attach` gives it one.
    public func append(_ entries: [(item: String?, place: Int)], to id: PlaylistID) throws {
        let playlist = try editor.playlist(id)
        for (order, entry) in zip(
            try playlist.entries.makeRoom(for: entries.count, before: nil as EntryID?), entries)
        {
            try db.execute(
                """
                INSERT INTO playlist_entry (playlist, id, place, item, import, import_item)
                VALUES (\(playlist.number), \(EntryID.unique()), \(order), \(entry.item), \(number), \(entry.place))
                """)
        }
        try playlist.noteChange()
        try db.logChange(to: .playlists)
    }

    /// Gives each of these places' entries that wait their item, unless the playlist has it from elsewhere.
    public func attach(_ items: [(item: String, place: Int)]) throws {
        guard try db.exists("playlist_entry WHERE import = \(number) AND import_item NOT NULL") else {
            return
        }
        var playlists: Set<Int64> = []
        for (item, place) in items {
            let isWaiting: SQL = "import = \(number) AND import_item = \(place) AND item IS NULL"
            try db.forEachRow(
                """
                DELETE FROM playlist_entry INDEXED BY imported_entry WHERE \(isWaiting) AND playlist IN (
                    SELECT playlist FROM playlist_entry WHERE item = \(item) AND import IS NOT \(number))
                RETURNING playlist
                """
            ) { playlists.insert(try $0["playlist"]) }
            try db.forEachRow(
                """
                UPDATE playlist_entry INDEXED BY imported_entry SET item = \(item)
                WHERE \(isWaiting) RETURNING playlist
                """
            ) { playlists.insert(try $0["playlist"]) }
        }
        try noteChanges(to: playlists)
    }

    func noteChanges(to playlists: Set<Int64>) throws {
        guard !playlists.isEmpty else { return }
        try db.execute(
            "UPDATE playlist SET changed_at = \(SQL.now) WHERE number IN (SELECT value FROM \(each: Array(playlists)))"
        )
        try db.logChange(to: .playlists)
    }
}
