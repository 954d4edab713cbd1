import Database
import EarshotAPI
import EarshotModel

/// A listener's own episodes and series, together with those that they subscribe to.
public struct PodcastReader {
    /// How many of one subscription's new episodes stand in the list of all.
    private static let newsLimit = 10

    private let db: Connection
    private let user: UserID

    public init(db: Connection, user: UserID) {
        self.db = db
        self.user = user
    }

    public var resumePoints: ResumePointTable { ResumePointTable(db: db, user: user) }
    var ownEpisodes: OwnEpisodeReader { OwnEpisodeReader(db: db, user: user) }
    var feedEpisodes: FeedEpisodeReader { FeedEpisodeReader(db: db, user: user) }

    /// The newest first. Without a series, a subscription adds only its latest news and what has been begun.
    public func episodes(in series: SeriesID?, _ page: PageRequest) throws -> Page<Episode> {
        if let series {
            guard try db.exists("subscription WHERE id = \(series)") else {
                return try ownEpisodes.episodes(in: series, page)
            }
            return try feedEpisodes.episodes(where: "subscription = \(series)", page)
        }
        let leading = PageRequest(limit: page.offset + page.limit)
        let own = try ownEpisodes.episodes(in: nil, leading)
        let followed = try feedEpisodes.episodes(
            where: """
                feed_episode.item IN (
                    SELECT item FROM resume_point WHERE user_id = \(user) AND position > 0 UNION
                    SELECT news.item FROM subscription AS own, feed_episode AS news
                    WHERE own.user_id = \(user) AND news.item IN (
                        SELECT item FROM feed_episode WHERE subscription = own.id AND is_new
                        ORDER BY published_at DESC LIMIT \(Self.newsLimit)))
                """, leading)
        let merged =
            followed.items.isEmpty
            ? own.items : (own.items + followed.items).sorted { $0.publishedAt > $1.publishedAt }
        return Page(
            items: Array(merged.dropFirst(page.offset).prefix(page.limit)), offset: page.offset,
            total: own.total + followed.total)
    }

    public func episode(_ id: ItemID) throws -> Episode {
        try feedEpisodes.episodes(where: "feed_episode.item = \(id)", PageRequest()).items.first
            ?? ownEpisodes.episode(id)
    }

    /// Their own, and then their subscriptions. Within each, that with the newest episode comes first.
    public func allSeries() throws -> [Series] {
        try ownEpisodes.allSeries() + feedEpisodes.subscriptions()
    }
}
