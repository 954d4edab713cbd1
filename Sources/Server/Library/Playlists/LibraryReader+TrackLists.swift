import Database
import EarshotModel
import ServerCore

/// A playlist for an app that is shown only the library's own tracks, and so neither missing nor outside ones.
public struct TrackList: Sendable {
    public let playlist: Playlist

    public let trackCount: Int
    /// The sum of the tracks' lengths, each rounded as such an app sees it.
    public let seconds: Int64
}

extension LibraryReader {
    public func trackLists(_ playlists: [Playlist]) throws -> [TrackList] {
        let tracks: SQL = """
            FROM playlist_entry AS entry CROSS JOIN \(everyTrack)
            AND entry.playlist = playlist.number AND track.id = entry.item AND lost IS NULL
            """
        return try db.all(
            """
            SELECT wanted.key, (SELECT count(*) \(tracks)) AS track_count,
                (SELECT coalesce(sum((track.duration + 500) / 1000), 0) \(tracks)) AS seconds
            FROM \(each: playlists.map(\.id.rawValue)) AS wanted CROSS JOIN playlist ON playlist.id = wanted.value
            WHERE coalesce(user_id, \(viewer.user.id)) = \(viewer.user.id) ORDER BY wanted.key
            """
        ) { row in
            let playlist = playlists[try row["key"] as Int]
            return try playlist.rules == nil
                ? TrackList(playlist: playlist, trackCount: row["track_count"], seconds: row["seconds"])
                : TrackList(
                    playlist: playlist, trackCount: playlist.trackCount,
                    seconds: (playlist.duration + 500) / 1000)
        }
    }
}
