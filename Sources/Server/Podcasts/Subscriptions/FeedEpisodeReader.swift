import Database
import EarshotAPI
import EarshotModel
import Items
import Networking
import ServerCore

/// The queries on one listener's subscriptions, and on their episodes.
struct FeedEpisodeReader {
    let db: Connection
    let user: UserID

    func subscription(_ id: SeriesID) throws -> Series {
        guard let series = try subscriptions(where: "id = \(id)").first else {
            throw APIError.noSuchSubscription
        }
        return series
    }

    /// The transcript is there if it has been read before.
    func extras(
        of id: ItemID
    ) throws -> (extras: ParsedFeed.Extras, duration: Milliseconds?, transcript: Transcript?) {
        try db.first(
            """
            SELECT extras, duration, transcript FROM feed_episode JOIN outside_item_view ON id = item
            WHERE item = \(id) AND user_id = \(user)
            """
        ) {
            try (
                $0.json("extras"), $0["duration"],
                ($0["transcript"] as [UInt8]?) == nil ? nil : $0.json("transcript")
            )
        }
        .orNotFound("episode")
    }

    func subscriptions(where condition: SQL = "1") throws -> [Series] {
        let episodes: SQL = "FROM feed_episode WHERE subscription = subscription.id"
        return try db.all(
            """
            SELECT *, (SELECT count(*) \(episodes)) AS episode_count FROM subscription
            WHERE user_id = \(user) AND \(condition) ORDER BY (SELECT max(published_at) \(episodes)) DESC, title
            """
        ) { row in
            var facts = Subscription(address: try WebAddress(row["address"] as String)?.description ?? "")
            facts.author = try row["author"]
            facts.summary = try row["summary"]
            facts.checkedAt = try row["checked_at"]
            facts.failure = try (row["failure"] as [UInt8]?) == nil ? nil : row.json("failure")
            var series = try Series(
                id: row["id"], title: row["title"], artwork: row["artwork"],
                episodeCount: row["episode_count"], feedPath: nil)
            series.subscription = facts
            return series
        }
    }

    func episodes(where condition: SQL, _ page: PageRequest) throws -> Page<Episode> {
        try db.page(
            page,
            select: """
                \(OutsideItem.columns), subscription, published_at, coalesce(position, 0) AS position, coalesce(is_heard, 0) AS is_heard
                """,
            from: """
                feed_episode CROSS JOIN outside_item_view AS outside ON outside.id = feed_episode.item
                LEFT JOIN resume_point AS point ON point.user_id = outside.user_id AND point.item = outside.id
                WHERE outside.user_id = \(user) AND \(condition)
                """, orderBy: "published_at DESC, outside.id"
        ) { row in
            var episode = try Episode(
                item: OutsideItem(row: row).item, series: row["subscription"], summary: "", language: nil,
                model: nil,
                publishedAt: row["published_at"])
            episode.position = try row["position"]
            episode.isHeard = try row["is_heard"]
            return episode
        }
    }
}

extension APIError {
    static let noSuchSubscription = APIError(.notFound, "You have no such subscription.")
}
