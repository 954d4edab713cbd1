import Database
import EarshotAPI
import EarshotModel

extension LibraryReader {
    /// The albums that the viewer has played, the most played first.
    public var frequentAlbums: Selection { playedAlbums(by: "count") }

    public var recentAlbums: Selection { playedAlbums(by: "last") }

    /// By the viewer, in the last 30 days.
    public var tracksMostPlayedLately: Selection {
        Selection(
            joining: """
                JOIN (
                    SELECT item, count(*) AS count, max(played_at) AS last FROM play INDEXED BY play_by_user
                    WHERE user_id = \(viewer.user.id) AND played_at > unixepoch('now', '-30 days') * 1000 GROUP BY item
                ) AS played ON played.item = track.id
                """,
            orderBy: "played.count DESC, played.last DESC, track.number")
    }

    /// An artist's tracks: those that the viewer has played most, then those that they like, then the rest.
    public func topTracks(by artist: ArtistID) throws -> Selection {
        let user: SQL = "user_id = \(viewer.user.id)"
        var tracks = Selection.tracks(by: artist)
        tracks.order = try """
        (SELECT count(*) FROM play WHERE item = track.id AND +\(user)) DESC,
        EXISTS (SELECT 1 FROM playlist_entry AS entry WHERE entry.id = track.id AND \(contents(of: .favourites).condition)) DESC,
        coalesce((SELECT rating FROM mark WHERE subject = track.id AND \(user)), 2.5) DESC, \(tracks.order)
        """
        return tracks
    }

    /// A table `played` of album numbers, with how often and when the viewer last played each.
    public var albumPlays: SQL {
        """
        (SELECT album AS number, sum(count) AS count, max(last) AS last FROM (
            SELECT item, count(*) AS count, max(played_at) AS last FROM play INDEXED BY play_by_item
            WHERE user_id = \(viewer.user.id) GROUP BY item
        ) CROSS JOIN track ON track.id = item GROUP BY album) AS played
        """
    }

    private func playedAlbums(by column: SQL) -> Selection {
        Selection(
            joining: "JOIN \(albumPlays) ON played.number = album.number",
            orderBy: "played.\(column) DESC, played.last DESC, album.number")
    }
}
