import Database
import EarshotAPI
import EarshotModel
import HTTPClient
import Library
import Listening
import Podcasts
import Storage

// A listener's own episodes and series, together with those that they subscribe to.
extension CatalogReader {
    /// How many of one subscription's new episodes stand in the list of all.
    private static let newsLimit = 10

    /// The newest first. Without a series, a subscription adds only its latest news and what has been begun.
    public func episodes(in series: SeriesID?, _ page: PageRequest) throws -> Page<Episode> {
        if let series {
            guard try db.exists("subscription WHERE id = \(series)") else {
                return try podcasts.episodes(in: series, page)
            }
            return try subscribed(where: "subscription = \(series)", page)
        }
        let leading = PageRequest(limit: page.offset + page.limit)
        let own = try podcasts.episodes(in: nil, leading)
        let followed = try subscribed(
            where: """
                feed_episode.item IN (
                    SELECT item FROM resume_point WHERE user_id = \(viewer.user.id) AND position > 0 UNION
                    SELECT news.item FROM subscription AS own, feed_episode AS news
                    WHERE own.user_id = \(viewer.user.id) AND news.item IN (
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
        try subscribed(where: "feed_episode.item = \(id)", PageRequest()).items.first ?? podcasts.episode(id)
    }

    /// Their own, and then their subscriptions. Within each, that with the newest episode comes first.
    public func allSeries() throws -> [Series] {
        try podcasts.allSeries() + subscriptions(where: "1")
    }

    func subscription(_ id: SeriesID) throws -> Series {
        guard let series = try subscriptions(where: "id = \(id)").first else {
            throw APIError.noSuchSubscription
        }
        return series
    }

    /// The transcript is there if it has been read before.
    func extras(
        of id: ItemID
    ) throws -> (extras: Feed.Extras, duration: Milliseconds?, transcript: Transcript?) {
        try db.first(
            """
            SELECT extras, duration, transcript FROM feed_episode JOIN outside_item ON id = item
            WHERE item = \(id) AND user_id = \(viewer.user.id)
            """
        ) {
            try (
                $0.json("extras"), $0["duration"],
                ($0["transcript"] as [UInt8]?) == nil ? nil : $0.json("transcript")
            )
        }
        .orNotFound("episode")
    }

    private func subscriptions(where condition: SQL) throws -> [Series] {
        let episodes: SQL = "FROM feed_episode WHERE subscription = subscription.id"
        return try db.all(
            """
            SELECT *, (SELECT count(*) \(episodes)) AS episode_count FROM subscription
            WHERE user_id = \(viewer.user.id) AND \(condition) ORDER BY (SELECT max(published_at) \(episodes)) DESC, title
            """
        ) { row in
            var facts = Subscription(address: try WebAddress(row["address"] as String)?.description ?? "")
            (facts.author, facts.summary, facts.checkedAt) = try (
                row["author"], row["summary"], row["checked_at"]
            )
            facts.failure = try (row["failure"] as [UInt8]?) == nil ? nil : row.json("failure")
            var series = try Series(
                id: row["id"], title: row["title"], artwork: row["artwork"],
                episodeCount: row["episode_count"], feedPath: nil)
            series.subscription = facts
            return series
        }
    }

    func subscribed(where condition: SQL, _ page: PageRequest) throws -> Page<Episode> {
        try db.page(
            page,
            select: """
                \(OutsideItem.columns), subscription, published_at, coalesce(position, 0) AS position, coalesce(is_heard, 0) AS is_heard
                """,
            from: """
                feed_episode CROSS JOIN outside_item AS outside ON outside.id = feed_episode.item
                LEFT JOIN resume_point AS point ON point.user_id = outside.user_id AND point.item = outside.id
                WHERE outside.user_id = \(viewer.user.id) AND \(condition)
                """, orderBy: "published_at DESC, outside.id"
        ) { row in
            var episode = try Episode(
                item: OutsideItem(row: row).item, series: row["subscription"], summary: "", language: nil,
                model: nil,
                publishedAt: row["published_at"])
            (episode.position, episode.isHeard) = try (row["position"], row["is_heard"])
            return episode
        }
    }
}

extension APIError {
    static let noSuchSubscription = APIError(.notFound, "You have no such subscription.")
}
