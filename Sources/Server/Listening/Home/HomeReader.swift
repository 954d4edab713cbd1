import Database
import EarshotAPI
import EarshotModel
import Library
import ServerCore

/// What a listener has made of one album.
struct AlbumPlays {
    let album: Int64
    let artist: Int64
    let count: Int
    let isLongAgo: Bool
}

/// Works out the sections of the Home screen from the library and the listener's plays.
public struct HomeReader {
    static let sectionLength = PageRequest(limit: 20)

    let library: LibraryReader

    public init(_ library: LibraryReader) {
        self.library = library
    }

    var db: Connection { library.db }

    public func home() throws -> Home {
        let played = try playedAlbums()
        var home = Home()
        home.unfinished = try library.items(nextOnUnfinishedAlbums, PageRequest())
        home.recentlyAdded = try library.albums(matching: .newest, Self.sectionLength)
        home.recentlyPlayed = try library.albums(matching: .ranked(by: .lastPlayed), Self.sectionLength)
        home.mostPlayed = try library.albums(
            matching: .ranked(by: .playCount, then: .lastPlayed), Self.sectionLength)
        home.forgotten = try library.albums(
            .numbered(forgottenAlbums(given: played), in: "album"), Self.sectionLength)
        home.artistMixes = try artistMixes(given: played)
        home.genreMixes = try genreMixes()
        home.audiobooks = try library.audiobooksInProgress(Self.sectionLength)
        return home
    }

    private func playedAlbums() throws -> [AlbumPlays] {
        try db.all(
            """
            SELECT album.number, artist, play_count AS count,
                coalesce(played_at, 0) < unixepoch('now', '-60 days') * 1000 AS is_long_ago
            FROM album_total_view AS total JOIN album_view AS album ON album.number = total.album
            WHERE user_id = \(library.viewer.user.id) AND \(library.albumIsVisible)
            """
        ) {
            try AlbumPlays(
                album: $0.number(), artist: $0["artist"], count: $0["count"], isLongAgo: $0["is_long_ago"])
        }
    }

    private var nextOnUnfinishedAlbums: Selection {
        Selection(
            joining: """
                JOIN (
                    WITH latest AS (
                        SELECT album, track.number, max(played_at) AS played_at FROM (
                            SELECT item, played_at FROM play_view AS play
                            WHERE user_id = \(library.viewer.user.id) AND played_at > unixepoch('now', '-30 days') * 1000
                            ORDER BY played_at DESC LIMIT 1000
                        ) JOIN track_view AS track ON track.id = item GROUP BY album)
                    SELECT following, played_at FROM latest JOIN (
                        SELECT number, lead(number) OVER (PARTITION BY album ORDER BY \(Selection.playingOrder))
                            AS following
                        FROM track_view AS track WHERE lost IS NULL AND NOT is_audiobook AND \(library.trackIsShown) AND album IN (SELECT album FROM latest)
                    ) USING (number)
                ) ON following = track.number
                """,
            orderBy: "played_at DESC")
    }

    /// Those that were once heard come first.
    private func forgottenAlbums(given played: [AlbumPlays]) throws -> [Int64] {
        func isAmong(_ plays: [AlbumPlays]) -> SQL {
            "number IN (SELECT value FROM \(each: plays.map(\.album)))"
        }
        return try [
            isAmong(played.filter(\.isLongAgo)), "NOT \(isAmong(played)) AND \(library.albumIsVisible)",
        ]
        .flatMap {
            try db.todaysSample(
                of: Self.sectionLength.limit, from: "album_view AS album", where: "\($0) AND NOT is_audiobook"
            )
        }
    }
}
