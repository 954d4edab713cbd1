import Database
import EarshotAPI
import EarshotModel
import ServerCore

extension LibraryReader {
    private static let previewLength = 5

    public func preview(_ rules: LibraryQuery, of playlist: PlaylistID?) throws -> RulesPreview {
        let contents = try SmartPlaylistEvaluator(self).contents(of: playlist, given: rules)
        var preview = RulesPreview()
        preview.trackCount = contents.tracks.count
        preview.items = try items(.numbered(Array(contents.tracks.prefix(Self.previewLength)), in: "track"))
        preview.problems = contents.problems
        return preview
    }

    /// The numbers of the tracks that a smart playlist shows. `nil` for any other playlist.
    func smartTracks(of playlist: Int64) throws -> [Int64]? {
        guard try db.exists("playlist WHERE number = \(playlist) AND rules NOT NULL") else { return nil }
        return try SmartPlaylistEvaluator(self).contents(of: playlist)?.shownTracks
    }

    /// Fills in what depends on the contents of those that are smart.
    func evaluating(_ rows: [(number: Int64, playlist: Playlist)]) throws -> [Playlist] {
        let evaluator = SmartPlaylistEvaluator(self)
        return try rows.map { number, stored in
            guard stored.rules != nil, let contents = try evaluator.contents(of: number) else {
                return stored
            }
            let tracks: SQL = "FROM \(each: contents.shownTracks) CROSS JOIN track ON track.number = value"
            var playlist = stored
            playlist.problems = contents.problems.isEmpty ? nil : contents.problems
            playlist.trackCount = contents.shownTracks.count
            playlist.duration = try db.one("SELECT coalesce(sum(duration), 0) AS sum \(tracks)") {
                try $0["sum"]
            }
            playlist.covers = try db.all(
                "SELECT DISTINCT artwork \(tracks) WHERE artwork NOT NULL LIMIT \(Playlist.coverLimit)"
            ) { try $0["artwork"] }
            return playlist
        }
    }
}

extension SmartPlaylistEvaluator.Contents {
    /// As many as any playlist holds.
    fileprivate var shownTracks: [Int64] { Array(tracks.prefix(Entry.countLimit)) }
}

extension LibraryEditor {
    public func createSmartPlaylist(_ id: PlaylistID, named name: String, rules: LibraryQuery) throws {

        try check(rules, of: id)
        try createPlaylist(id, named: name)
        try playlist(id).store(rules)
    }

    func check(_ rules: LibraryQuery, of id: PlaylistID) throws {
        _ = try APIError.replacingQueryProblem { try SmartPlaylistEvaluator(library).check(rules, of: id) }
    }
}

extension OwnPlaylist {
    public func setRules(_ rules: LibraryQuery) throws {
        guard try isSmart() else {
            throw APIError(.readOnly, "Only a smart playlist has rules. Make a new one.")
        }
        try editor.check(rules, of: id)
        try store(rules)
    }

    fileprivate func store(_ rules: LibraryQuery) throws {
        try editor.db.execute("UPDATE playlist SET rules = \(json: rules) WHERE number = \(number)")
        try noteChange()
    }

    func checkHasEntries() throws {
        guard try !isSmart() else {
            throw APIError(.readOnly, "A smart playlist's songs come from its rules. Edit those instead.")
        }
    }

    private func isSmart() throws -> Bool {
        try editor.db.exists("playlist WHERE number = \(number) AND rules NOT NULL")
    }
}
