import Database
import EarshotAPI
import EarshotModel
import ServerCore

extension LibraryEditor {
    public func createSmartPlaylist(_ id: PlaylistID, named name: String, rules: LibraryQuery) throws {
        try check(rules, of: id)
        try createPlaylist(id, named: name)
        try db.execute("UPDATE playlist SET rules = \(json: rules) WHERE number = \(playlist(id).number)")
    }

    func check(_ rules: LibraryQuery, of id: PlaylistID) throws {
        _ = try APIError.replacingQueryProblem { try SmartPlaylistEvaluator(library).check(rules, of: id) }
    }
}

extension OwnPlaylist {
    /// Rules that have waited in a tunnel do not replace those that were set after them.
    public func setRules(_ rules: LibraryQuery, at time: ChangeTime) throws {
        guard try isSmart() else {
            throw APIError(.notASmartPlaylist)
        }
        try editor.check(rules, of: id)
        try set("rules = \(json: rules)", unlessLater: "ruled_at", than: time)
    }

    func checkHasEntries() throws {
        guard try !isSmart() else {
            throw APIError(.smartPlaylistEntriesFixed)
        }
    }

    private func isSmart() throws -> Bool {
        try editor.db.exists("playlist WHERE number = \(number) AND rules NOT NULL")
    }
}
