import Database
import EarshotAPI
import EarshotModel
import ServerCore

extension LibraryReader {
    public func preview(_ rules: LibraryQuery, of playlist: PlaylistID?) throws -> RulesPreview {
        try SmartPlaylistEvaluator(self).preview(rules, of: playlist)
    }

    /// The numbers of the tracks that a smart playlist shows. `nil` for any other playlist.
    func smartTracks(of id: PlaylistID, numbered number: Int64) throws -> [Int64]? {
        guard try db.exists("playlist WHERE number = \(number) AND rules NOT NULL") else { return nil }
        return try SmartPlaylistEvaluator(self).contents(of: id)?.tracks
    }

    /// Fills in what depends on the contents of those that are smart.
    func evaluating(_ playlists: [Playlist]) throws -> [Playlist] {
        let evaluator = SmartPlaylistEvaluator(self)
        return try playlists.map { stored in
            guard stored.rules != nil, let contents = try evaluator.contents(of: stored.id) else {
                return stored
            }
            let tracks: SQL = "FROM \(each: contents.tracks) CROSS JOIN track ON track.number = value"
            var playlist = stored
            playlist.problems = contents.problems.isEmpty ? nil : contents.problems
            playlist.trackCount = contents.tracks.count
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
