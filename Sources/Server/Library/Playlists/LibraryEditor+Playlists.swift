import EarshotAPI
import EarshotModel
import ServerCore

extension LibraryEditor {
    var playlistOrder: RowOrder { RowOrder(db: db, table: "playlist", scope: "user_id = \(userID)") }

    public func createPlaylist(_ id: PlaylistID, named name: String) throws {
        try id.check(as: "a playlist")
        let name = try OwnPlaylist.checked(name: name)
        guard try !db.exists("playlist WHERE id = \(id) AND coalesce(user_id, \(userID)) = \(userID)") else {
            throw APIError(.badRequest, "A playlist with that ID already exists. Use another ID.")
        }
        try checkRoomForPlaylist()
        try forgetLongDeletedPlaylists()
        let place = try playlistOrder.makeRoom(for: 1, before: playlistOrder.firstID() as PlaylistID?)[0]
        try db.execute(
            "INSERT INTO playlist (id, user_id, name, place) VALUES (\(id), \(userID), \(name), \(place))")
        try db.logChange(to: .playlists)
    }

    /// The latest hundred can be restored for at least 30 days.
    private func forgetLongDeletedPlaylists() throws {
        try db.execute(
            """
            DELETE FROM playlist WHERE user_id = \(userID) AND deleted_at IS NOT NULL AND number NOT IN (
                SELECT number FROM playlist WHERE user_id = \(userID) AND deleted_at > unixepoch('now', '-30 days') * 1000
                ORDER BY deleted_at DESC LIMIT 100)
            """)
    }

    /// Also finds one that has been deleted, so that late edits are there if it is restored.
    public func playlist(_ id: PlaylistID) throws -> OwnPlaylist {
        let number = try db.first("SELECT number FROM playlist WHERE id = \(id) AND user_id = \(userID)") {
            try $0.number()
        }
        guard let number else {
            _ = try library.playlist(id)
            throw APIError(.playlistIsFromFile)
        }
        return OwnPlaylist(editor: self, id: id, number: number)
    }

    func checkRoomForPlaylist() throws {
        let count: Int = try db.one(
            """
            SELECT count(*) AS count FROM playlist
            WHERE user_id = \(userID) AND deleted_at IS NULL AND id != \(PlaylistID.favourites)
            """
        ) { try $0["count"] }
        guard count < Playlist.countLimit else {
            throw APIError(.tooManyPlaylists(limit: Playlist.countLimit))
        }
    }
}
