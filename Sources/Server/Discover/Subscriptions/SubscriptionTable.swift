import Catalogs
import Cryptography
import Database
import EarshotAPI
import EarshotModel
import Foundation
import HTTPClient
import Library
import Storage

/// One listener's subscriptions, and their episodes.
struct SubscriptionTable {
    /// What it takes to ask a feed for news.
    struct Bookmark: Sendable {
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

    func bookmark(of id: SeriesID) throws -> Bookmark? {
        try db.first("SELECT * FROM subscription WHERE id = \(id) AND user_id = \(user)") { row in
            try WebAddress(row["address"] as String).map {
                try Bookmark(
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

    /// The subscription that this feed is under another address: it has the same id, or the same title and an
    /// episode in common.
    ///
    /// A show's free and paid feeds look alike too. So with `ifItStandsIn`, where nobody has chosen between them, a
    /// subscription at another address counts only if that has stopped working.
    func twin(
        of feed: Feed, at address: WebAddress, besides own: SeriesID?, ifItStandsIn: Bool = false
    ) throws -> SeriesID? {
        let others = try addresses().filter { $0.id != own }
        if let same = others.first(where: { $0.address.identity == address.identity }) { return same.id }
        let alike = try db.all(
            """
            SELECT id, guid = \(feed.guid) IS TRUE AS is_same FROM subscription
            WHERE user_id = \(user) AND id IS NOT \(own) AND (guid = \(feed.guid) OR title = \(feed.title))
            AND (failure IS NOT NULL OR NOT \(ifItStandsIn))
            """
        ) { try (id: $0["id"] as SeriesID, isSame: $0["is_same"] as Bool) }
        return try alike.first { id, isSame in
            let pairs = try EpisodeMarks.pair(
                feed.entries.map(EpisodeMarks.init), with: episodes(of: id).map(\.marks))
            return isSame || pairs.contains { $0 != nil }
        }?.id
    }

    func isFailing(_ id: SeriesID) throws -> Bool {
        try db.exists("subscription WHERE id = \(id) AND failure IS NOT NULL")
    }

    func noteCheck(of id: SeriesID, failure: APIError?) throws {
        let stored: SQL = try failure.map { try "\(json: $0)" } ?? "NULL"
        try db.execute(
            "UPDATE subscription SET checked_at = \(SQL.now), failure = \(stored) WHERE id = \(id)")
    }

    func note(_ bookmark: Bookmark, of id: SeriesID) throws {
        try db.execute(
            """
            UPDATE subscription SET address = \(bookmark.address.whole), etag = \(bookmark.etag),
                last_modified = \(bookmark.lastModified), digest = \(bookmark.digest)
            WHERE id = \(id)
            """)
        try noteCheck(of: id, failure: nil)
    }

    /// An episode that has dropped out of the feed stays, since many feeds list only their latest.
    func store(_ feed: Feed, as id: SeriesID) throws {
        let outside = OutsideTable(db: db)
        func link(_ address: WebAddress?) -> Link? { address.map { Link(address: $0, origin: .user) } }
        try db.execute(
            """
            UPDATE subscription SET guid = \(feed.guid), title = \(feed.title), author = \(feed.author),
                summary = \(feed.summary), artwork = \(outside.artwork(at: link(feed.picture)))
            WHERE id = \(id)
            """)
        let known = try episodes(of: id)
        // One mistyped year must not make all later episodes old.
        let now: Timestamp = try db.one("SELECT \(SQL.now) AS now") { try $0["now"] }
        let latest = known.compactMap(\.marks.publishedAt).filter { $0 <= now }.max()
        let pairs = EpisodeMarks.pair(feed.entries.map(EpisodeMarks.init), with: known.map(\.marks))
        for (place, entry) in feed.entries.enumerated() {
            let digest = try feed.digest(of: entry)
            guard pairs[place].map({ known[$0].digest }) != digest else { continue }
            let key = pairs[place].flatMap { known[$0].id.outside?.key } ?? ItemID.unique().rawValue
            let record = OutsideTable.Record(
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
                    coalesce(\(entry.publishedAt), \(SQL.now) - \(place)), \(isNew), \(json: entry.extras), \(digest))
                ON CONFLICT DO UPDATE SET
                    guid = excluded.guid, published_at = coalesce(\(entry.publishedAt), published_at),
                    extras = excluded.extras, digest = excluded.digest, transcript = NULL
                """)
        }
        try db.execute(
            """
            DELETE FROM feed_episode WHERE item IN (
                SELECT item FROM feed_episode WHERE subscription = \(id) ORDER BY published_at DESC LIMIT -1 OFFSET \(Feed.entryLimit))
            """)
    }

    /// How much older than the latest an episode may be, and still be new.
    private static let lateness: Milliseconds = 7 * 24 * 60 * 60 * 1000

    private func episodes(of id: SeriesID) throws -> [(id: ItemID, digest: String, marks: EpisodeMarks)] {
        try db.all(
            """
            SELECT id, digest, guid, address, title, published_at FROM feed_episode JOIN outside_item ON id = item
            WHERE subscription = \(id) ORDER BY published_at DESC
            """
        ) {
            try (
                $0["id"], $0["digest"],
                EpisodeMarks(
                    guid: $0["guid"], audio: $0["address"], title: $0["title"],
                    publishedAt: $0["published_at"])
            )
        }
    }
}

extension Feed {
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
