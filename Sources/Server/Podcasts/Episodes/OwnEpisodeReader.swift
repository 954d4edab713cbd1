import Database
import EarshotAPI
import EarshotModel
import ServerCore

/// The queries on the episodes and series that one listener has made.
public struct OwnEpisodeReader {
    private let db: Connection
    private let user: UserID

    public init(db: Connection, user: UserID) {
        self.db = db
        self.user = user
    }

    /// The newest first.
    public func episodes(in series: SeriesID?, _ page: PageRequest) throws -> Page<Episode> {
        let isInSeries: SQL = series.map { "series_id = \($0)" } ?? "1"
        return try db.page(
            page, select: Self.episodeColumns, from: "\(Self.episodes) WHERE \(isOwn) AND \(isInSeries)",
            orderBy: "episode.number DESC", decode: Episode.init)
    }

    public func episode(_ id: ItemID) throws -> Episode {
        guard let episode = try find(id) else { throw APIError.noSuchEpisode }
        return episode
    }

    /// Those of them that are the listener's, in no order.
    public func episodes(_ ids: [ItemID]) throws -> [Episode] {
        try db.all(
            """
            SELECT \(Self.episodeColumns) FROM \(Self.episodes)
            WHERE \(isOwn) AND episode.id IN (SELECT value FROM \(each: ids.map(\.rawValue)))
            """, Episode.init)
    }

    /// `nil` if it is none of the listener's episodes.
    public func item(_ id: ItemID) throws -> Item? {
        try find(id)?.item
    }

    /// With a version, it refuses times that belong to other audio.
    public func transcript(of id: ItemID, version: AudioVersion? = nil) throws -> Transcript {
        let found = try db.first(
            "SELECT audio_version, transcript FROM episode WHERE \(isOwn) AND id = \(id)"
        ) {
            try (
                version: $0["audio_version"] as AudioVersion, transcript: $0.json("transcript") as Transcript
            )
        }
        guard let found else { throw APIError.noSuchEpisode }
        guard version == nil || version == found.version else {
            throw APIError(.episodeRecreated)
        }
        return found.transcript
    }

    /// That with the newest episode first.
    public func allSeries() throws -> [Series] {
        try series(where: "1")
    }

    func series(_ id: SeriesID) throws -> Series {
        guard let series = try series(where: "series.id = \(id)").first else { throw APIError.noSuchSeries }
        return series
    }

    func unheardCount() throws -> Int {
        try db.one("SELECT count(*) AS total FROM \(Self.episodes) WHERE \(isOwn) AND is_heard IS NOT 1") {
            try $0["total"]
        }
    }

    private func series(where condition: SQL) throws -> [Series] {
        try db.all(
            """
            SELECT series.id, series.title, series.artwork, feed_secret, count(episode.number) AS episode_count
            FROM series LEFT JOIN episode ON episode.series_id = series.id
            WHERE series.user_id = \(user) AND \(condition)
            GROUP BY series.id ORDER BY max(episode.number) DESC, series.created_at DESC, series.id
            """
        ) { row in
            try Series(
                id: row["id"], title: row["title"], artwork: row["artwork"],
                episodeCount: row["episode_count"],
                feedPath: (row["feed_secret"] as FeedSecret?)?.feedPath)
        }
    }

    private func find(_ id: ItemID) throws -> Episode? {
        try db.first(
            "SELECT \(Self.episodeColumns) FROM \(Self.episodes) WHERE \(isOwn) AND episode.id = \(id)",
            Episode.init)
    }

    private var isOwn: SQL { "episode.user_id = \(user)" }

    private static let episodes: SQL = """
        episode LEFT JOIN series ON series.id = episode.series_id
        LEFT JOIN resume_point AS point ON point.user_id = episode.user_id AND point.item = episode.id
        """

    private static let itemColumns: SQL = """
        episode.id, episode.title, hosts, series.title AS series_title, episode.artwork, duration, audio_version, size
        """

    private static let episodeColumns: SQL = """
        \(itemColumns), series_id, summary, language, model, published_at,
        coalesce(point.position, 0) AS position, coalesce(is_heard, 0) AS is_heard
        """
}

extension Item {
    fileprivate init(episode row: Row) throws {
        try self.init(
            id: row["id"], title: row["title"], artist: row["hosts"], album: row["series_title"],
            artwork: row["artwork"], duration: row["duration"], format: .mp3,
            audioVersion: row["audio_version"], capabilities: [.seekable, .cacheable, .spoken])
        size = try row["size"]
    }
}

extension Episode {
    fileprivate init(row: Row) throws {
        try self.init(
            item: Item(episode: row), series: row["series_id"], summary: row["summary"],
            language: row["language"], model: row["model"], publishedAt: row["published_at"])
        position = try row["position"]
        isHeard = try row["is_heard"]
    }
}
