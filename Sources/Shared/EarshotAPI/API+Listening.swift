import EarshotModel

/// What belongs to one listener: their home, history, playlists and queue.
extension API {
    static let listening: [any AnyEndpoint] = [
        home, mix, history, applyOperations, statistics, statisticsYears,
        playlists, playlist, playlistEntries, favourites, marks, exportPlaylist, matchPlaylist,
        setPlaylistCover,
        savedQueue, savedQueueEntries, saveQueue,
    ]

    public static let home = Endpoint<Nothing, Nothing, Home>(
        "home", .get, "/api/v1/home", access: .listener,
        summary: "Rows of albums and mixes for this listener.")

    public static let mix = Endpoint<MixQuery, Nothing, MixContents>(
        "mix", .get, "/api/v1/mixes/{kind}", access: .listener,
        summary: "Up to 100 tracks of an artist or a genre, in the same order all day.", errors: [.notFound])

    public static let history = Endpoint<PageRequest, Nothing, Page<PastPlay>>(
        "history", .get, "/api/v1/history", access: .listener,
        summary: "The listener's play history, newest first.")

    public static let applyOperations = Endpoint<Nothing, Operations, Receipt>(
        "applyOperations", .post, "/api/v1/operations", access: .listener,
        summary:
            "Records plays, positions and ratings, and changes playlists. Each operation takes effect at most once."
    )

    // MARK: Statistics

    public static let statistics = Endpoint<StatisticsQuery, Nothing, Statistics>(
        "statistics", .get, "/api/v1/statistics", access: .listener,
        summary: """
            The listener's totals, charts and top lists for a period: last7Days, last30Days, last12Months, \
            allTime, a year, or two days such as 2025-06-01..2025-08-31.
            """)

    public static let statisticsYears = Endpoint<TimeZoneQuery, Nothing, [Int]>(
        "statisticsYears", .get, "/api/v1/statistics/years", access: .listener,
        summary: "The years in which the listener has played music, newest first.")

    // MARK: Playlists

    public static let playlists = Endpoint<PageRequest, Nothing, Page<Playlist>>(
        "playlists", .get, "/api/v1/playlists", access: .listener,
        summary: "Favourites, then the listener's own in their order, then those from files by name.")

    public static let playlist = Endpoint<PlaylistPath, Nothing, Playlist>(
        "playlist", .get, "/api/v1/playlists/{playlist}", access: .listener,
        summary: "One playlist.", errors: [.notFound])

    public static let playlistEntries = Endpoint<Paged<PlaylistPath>, Nothing, Page<Entry>>(
        "playlistEntries", .get, "/api/v1/playlists/{playlist}/entries", access: .listener,
        summary: "A playlist's entries, in order, without those whose music is missing.", errors: [.notFound])

    public static let favourites = Endpoint<Nothing, Nothing, [ItemID]>(
        "favourites", .get, "/api/v1/favourites", access: .listener,
        summary: "The items in the playlist \"favourites\", in order.")

    public static let marks = Endpoint<Nothing, Nothing, [Mark]>(
        "marks", .get, "/api/v1/marks", access: .listener,
        summary: "The listener's ratings, and their favourite albums and artists.")

    public static let setPlaylistCover = Endpoint<PlaylistPath, PlaylistCover, Playlist>(
        "setPlaylistCover", .post, "/api/v1/playlists/{playlist}/cover", access: .listener,
        summary: "Sets or removes the cover of one of the listener's playlists.",
        errors: [.notFound, .readOnly, .notAPicture, .pictureTooLarge])

    public static let exportPlaylist = Endpoint<PlaylistPath, Nothing, PlaylistReply>(
        "exportPlaylist", .get, "/api/v1/playlists/{playlist}/m3u", access: .listener,
        summary: "A playlist as M3U in UTF-8, with paths from the music folder.", errors: [.notFound])

    public static let matchPlaylist = Endpoint<Nothing, PlaylistUpload, PlaylistMatch>(
        "matchPlaylist", .post, "/api/v1/playlist-matches", access: .listener,
        summary: "Matches an M3U file's entries to the library, without saving anything.",
        errors: [.limitReached])

    // MARK: The queue

    public static let savedQueue = Endpoint<Nothing, Nothing, QueueStatus>(
        "savedQueue", .get, "/api/v1/queue", access: .listener,
        summary: "The listener's last playback position and device.")

    public static let savedQueueEntries = Endpoint<Paged<QueueQuery>, Nothing, Page<Entry>>(
        "savedQueueEntries", .get, "/api/v1/queue/entries", access: .listener,
        summary: "The entries of the saved queue, without those whose music is missing.")

    public static let saveQueue = Endpoint<Nothing, QueueUpdate, QueueReceipt>(
        "saveQueue", .post, "/api/v1/queue", access: .listener,
        summary: "Replaces the saved queue, unless another device has been used since.",
        errors: [.limitReached])
}
