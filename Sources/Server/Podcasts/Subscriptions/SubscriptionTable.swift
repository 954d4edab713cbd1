import Cryptography
import Database
import EarshotAPI
import EarshotModel
import Foundation
import Items
import Networking
import ServerCore
import WebServices

/// One listener's subscriptions, and their episodes.
struct SubscriptionTable {
    /// What it takes to ask a feed for news.
    struct FetchState: Sendable {
        var address: WebAddress
        var etag: String?
        var lastModified: String?
        /// Of the last answer, for a host that has neither of those.
        var digest: String?
    }

    let db: Connection
    let user: UserID

    func addresses() throws -> [(id: SeriesID, title: String, address: WebAddress)] {
        try db.all("SELECT id, title, address FROM subscription WHERE user_id = \(user) ORDER BY title") {
            row in
            try WebAddress(row["address"] as String).map { try (row["id"], row["title"], $0) }
        }.compactMap(\.self)
    }

    func fetchState(of id: SeriesID) throws -> FetchState? {
        try db.first("SELECT * FROM subscription WHERE id = \(id) AND user_id = \(user)") { row in
            try WebAddress(row["address"] as String).map {
                try FetchState(
                    address: $0, etag: row["etag"], lastModified: row["last_modified"], digest: row["digest"])
            }
        } ?? nil
    }

    /// One that has yet to be read.
    func add(_ address: WebAddress, titled title: String?) throws -> SeriesID {
        guard
            try !db.exists(
                "subscription WHERE user_id = \(user) LIMIT 1 OFFSET \(Subscription.countLimit - 1)")
        else {
            throw APIError(
                .limitReached,
                "You can follow \(Subscription.countLimit) podcasts. Unsubscribe from some first.")
        }
        let id = SeriesID.unique()
        try db.execute(
            "INSERT INTO subscription (id, user_id, address, title) VALUES (\(id), \(user), \(address.whole), \(title ?? address.host))"
        )
        return id
    }

    func remove(_ id: SeriesID) throws {
        try db.execute("DELETE FROM subscription WHERE id = \(id) AND user_id = \(user)")
    }

    /// The subscription that this feed is, at its own address or another. One that only looks like it counts if its
    /// address has stopped working.
    ///
    /// A show's free and paid feeds are the same podcast too. So with `ifItStandsIn`, where nobody has chosen between
    /// them, a subscription at another address always has to have stopped working.
    func subscription(
        matching feed: ParsedFeed, at address: WebAddress, besides own: SeriesID?, ifItStandsIn: Bool = false
    ) throws -> (id: SeriesID, isAtAnotherAddress: Bool)? {
        let same = try addresses().first { $0.id != own && $0.address.identity == address.identity }
        if let same { return (same.id, false) }
        let candidates = try comparisons(with: feed).filter { $0.id != own }
        let found =
            candidates.first { $0.likeness == .same && ($0.isFailing || !ifItStandsIn) }
            ?? candidates.first { $0.likeness == .similar && $0.isFailing }
        return found.map { ($0.id, true) }
    }

    /// The subscriptions that may be this feed, if none is at its address.
    func lookalikes(of feed: ParsedFeed, at address: WebAddress) throws -> [SeriesID] {
        guard try !addresses().contains(where: { $0.address.identity == address.identity }) else { return [] }
        return try comparisons(with: feed).filter { $0.likeness == .similar }.map(\.id)
    }

    private func comparisons(
        with feed: ParsedFeed
    ) throws -> [(id: SeriesID, isFailing: Bool, likeness: PodcastIdentity.Likeness)] {
        let rows = try db.all(
            """
            SELECT id, guid, title, author, failure IS NOT NULL AS is_failing FROM subscription
            WHERE user_id = \(user) AND (guid = \(feed.guid) OR title = \(feed.title))
            """
        ) { row in
            try (
                id: row["id"] as SeriesID, isFailing: row["is_failing"] as Bool,
                marks: PodcastIdentity(guid: row["guid"], title: row["title"], author: row["author"])
            )
        }
        let listed = PodcastIdentity(feed)
        return try rows.map { row in
            var known = row.marks
            known.episodes = try episodes(of: row.id).map(\.marks)
            return (row.id, row.isFailing, listed.likeness(to: known))
        }
    }

    func isFailing(_ id: SeriesID) throws -> Bool {
        try db.exists("subscription WHERE id = \(id) AND failure IS NOT NULL")
    }

    func noteCheck(of id: SeriesID, failure: APIError?) throws {
        let stored: SQL = try failure.map { try "\(json: $0)" } ?? "NULL"
        try db.execute(
            "UPDATE subscription SET checked_at = \(SQL.now), failure = \(stored) WHERE id = \(id)")
    }

    func note(_ fetchState: FetchState, of id: SeriesID) throws {
        try db.execute(
            """
            UPDATE subscription SET address = \(fetchState.address.whole), etag = \(fetchState.etag),
                last_modified = \(fetchState.lastModified), digest = \(fetchState.digest)
            WHERE id = \(id)
            """)
        try noteCheck(of: id, failure: nil)
    }

    /// An episode that has dropped out of the feed stays, since many feeds list only their latest.
    func store(_ feed: ParsedFeed, as id: SeriesID, isFromAnotherFeed: Bool) throws {
        let outside = OutsideItemTable(db: db)
        func link(_ address: WebAddress?) -> Link? { address.map { Link(address: $0, origin: .user) } }
        try db.execute(
            """
            UPDATE subscription SET guid = \(feed.guid), title = \(feed.title), author = \(feed.author),
                summary = \(feed.summary), artwork = \(outside.artwork(at: link(feed.picture)))
            WHERE id = \(id)
            """)
        let known = try episodes(of: id)
        // Read once, so that episodes without a date keep the feed's order.
        let now = try db.now()
        // One mistyped year must not make all later episodes old.
        let latest = known.compactMap(\.marks.publishedAt).filter { $0 <= now }.max()
        let pairs = EpisodeIdentity.pair(
            feed.entries.map(EpisodeIdentity.init), with: known.map(\.marks), acrossFeeds: isFromAnotherFeed)
        for (place, entry) in feed.entries.enumerated() {
            let digest = try feed.digest(of: entry)
            guard pairs[place].map({ known[$0].digest }) != digest else { continue }
            let key = pairs[place].flatMap { known[$0].id.outside?.key } ?? ItemID.unique().rawValue
            let record = OutsideItemTable.Record(
                title: entry.title, artist: feed.author, album: feed.title,
                cover: link(entry.picture ?? feed.picture),
                duration: entry.duration, format: entry.format, address: entry.audio, owner: user)
            try outside.store(record, as: .episode, key: key)
            // A back catalogue is not news, even if it turns up later.
            let isNew = latest.map { entry.publishedAt ?? .max > $0 - Self.lateness } ?? (place == 0)
            try db.execute(
                """
                INSERT INTO feed_episode (item, subscription, guid, published_at, is_new, extras, digest)
                VALUES (
                    \(OutsideItem.Kind.episode.id(key)), \(id), \(entry.guid),
                    coalesce(\(entry.publishedAt), \(now) - \(place)), \(isNew), \(json: entry.extras), \(digest))
                ON CONFLICT DO UPDATE SET
                    guid = excluded.guid, published_at = coalesce(\(entry.publishedAt), published_at),
                    extras = excluded.extras, digest = excluded.digest, transcript = NULL
                """)
        }
        try db.execute(
            """
            DELETE FROM feed_episode WHERE item IN (
                SELECT item FROM feed_episode WHERE subscription = \(id) ORDER BY published_at DESC LIMIT -1 OFFSET \(ParsedFeed.entryLimit))
            """)
    }

    /// How much older than the latest an episode may be, and still be new.
    private static let lateness: Milliseconds = 7 * 24 * 60 * 60 * 1000

    private func episodes(of id: SeriesID) throws -> [(id: ItemID, digest: String, marks: EpisodeIdentity)] {
        try db.all(
            """
            SELECT id, digest, guid, address, title, published_at, duration FROM feed_episode JOIN outside_item_view ON id = item
            WHERE subscription = \(id) ORDER BY published_at DESC
            """
        ) {
            try (
                $0["id"], $0["digest"],
                EpisodeIdentity(
                    guid: $0["guid"], audio: $0["address"], title: $0["title"],
                    publishedAt: $0["published_at"], duration: $0["duration"])
            )
        }
    }
}

extension ParsedFeed {
    /// Of all that is stored of an episode, so that one that is as it was costs no write.
    fileprivate func digest(of entry: Entry) throws -> String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        let facts = [
            title, author, (entry.picture ?? picture)?.whole, entry.guid, entry.title, entry.audio.whole,
            entry.format.rawValue, entry.publishedAt?.description, entry.duration?.description,
        ]
        return Digest.name(of: try encoder.encode(facts) + encoder.encode(entry.extras))
    }
}
