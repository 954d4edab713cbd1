import Database
import EarshotAPI
import EarshotModel
import Items
import Networking
import ServerCore

/// Where an episode's audio, transcript and chapters are.
struct FeedEpisodeSource: Sendable {
    let stored: OutsideItem
    let feed: WebAddress?
    let extras: ParsedFeed.Extras
    /// If it has been read before.
    let transcript: Transcript?

    var audio: Fetch? { stored.address.flatMap(fetch) }

    /// With the feed's password, if that is on the same host.
    func fetch(_ link: String) -> Fetch? {
        WebAddress(link).map { Fetch(feed.map($0.withCredentials) ?? $0, chosenBy: .user) }
    }
}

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

    func source(of id: ItemID) throws -> FeedEpisodeSource {
        try db.first(
            """
            SELECT \(OutsideItem.columns), extras, transcript, subscription.address AS feed
            FROM feed_episode JOIN outside_item_view AS outside ON outside.id = item
            JOIN subscription ON subscription.id = subscription WHERE item = \(id) AND outside.user_id = \(user)
            """
        ) { row in
            try FeedEpisodeSource(
                stored: OutsideItem(row: row), feed: WebAddress(row["feed"] as String),
                extras: row.json("extras"),
                transcript: (row["transcript"] as [UInt8]?) == nil ? nil : row.json("transcript"))
        }
        .orNotFound(.episode)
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
                \(OutsideItem.columns), subscription, published_at, is_undated, coalesce(position, 0) AS position, coalesce(is_heard, 0) AS is_heard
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
            episode.isUndated = try row["is_undated"] ? true : nil
            episode.position = try row["position"]
            episode.isHeard = try row["is_heard"]
            return episode
        }
    }
}

extension APIError {
    static let noSuchSubscription = APIError(.subscriptionNotFound)
}
