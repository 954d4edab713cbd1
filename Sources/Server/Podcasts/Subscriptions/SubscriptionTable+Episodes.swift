import Cryptography
import Database
import EarshotAPI
import EarshotModel
import Foundation
import Items
import Networking
import ServerCore
import WebServices

extension SubscriptionTable {
    /// How much older than the latest an episode may be, and still be new.
    private static let lateness: Milliseconds = 7 * 24 * 60 * 60 * 1000
    /// Where the order of a feed that has no dates at all starts. Its older pages go below that.
    private static let undatedStart = Timestamp(10 * ParsedFeed.entryLimit)

    /// An episode that has dropped out of the feed stays, since many feeds list only their latest.
    func store(_ feed: ParsedFeed, as id: SeriesID, isFromAnotherFeed: Bool) throws {
        try db.execute(
            """
            UPDATE subscription SET guid = \(feed.guid), title = \(feed.title), author = \(feed.author),
                summary = \(feed.summary), artwork = \(OutsideItemTable(db: db).artwork(at: Self.link(feed.picture))),
                older_page = iif(\(isFromAnotherFeed), NULL, older_page),
                has_all_pages = has_all_pages AND NOT \(isFromAnotherFeed)
            WHERE id = \(id)
            """)
        let added = try storeEpisodes(
            of: feed, as: id, isFromAnotherFeed: isFromAnotherFeed, isOlderPage: false)
        guard let next = feed.olderPage else { return }
        // If all of the first page is new, more may have been published since the last refresh.
        try db.execute(
            """
            UPDATE subscription SET older_page = \(next.whole)
            WHERE id = \(id) AND older_page IS NULL AND (NOT has_all_pages OR \(added == feed.entries.count))
            """)
    }

    func olderPage(of id: SeriesID) throws -> WebAddress? {
        try db.first("SELECT older_page FROM subscription WHERE id = \(id) AND older_page IS NOT NULL") {
            try WebAddress($0["older_page"] as String)
        } ?? nil
    }

    /// `nil` ends the paging. Once a feed has been read to its end, so does a page that brings nothing new.
    func store(olderPage page: ParsedFeed?, as id: SeriesID) throws {
        guard let first = try fetchState(of: id)?.address else { return }
        let added = try page.map {
            try storeEpisodes(of: $0, as: id, isFromAnotherFeed: false, isOlderPage: true)
        }
        let hasCaughtUp = try added == 0 && db.exists("subscription WHERE id = \(id) AND has_all_pages")
        let isFull = try db.exists(
            "feed_episode WHERE subscription = \(id) LIMIT 1 OFFSET \(ParsedFeed.entryLimit - 1)")
        let next = hasCaughtUp || isFull || page?.olderPage == first ? nil : page?.olderPage
        try db.execute(
            """
            UPDATE subscription SET older_page = \(next?.whole), has_all_pages = has_all_pages OR \(next == nil)
            WHERE id = \(id)
            """)
    }

    func episodes(of id: SeriesID) throws -> [(id: ItemID, digest: String, marks: EpisodeIdentity)] {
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

    /// Returns how many were not known.
    private func storeEpisodes(
        of feed: ParsedFeed, as id: SeriesID, isFromAnotherFeed: Bool, isOlderPage: Bool
    ) throws -> Int {
        let known = try episodes(of: id)
        let times = known.compactMap(\.marks.publishedAt)
        // One mistyped year must not make all later episodes old.
        let now = try db.now()
        let latest = times.filter { $0 <= now }.max()
        let firstUndated =
            isOlderPage
            ? (times.min() ?? Self.undatedStart) - 1
            : (latest ?? Self.undatedStart) + Timestamp(feed.entries.count)
        let pairs = EpisodeIdentity.pair(
            feed.entries.map(EpisodeIdentity.init), with: known.map(\.marks), acrossFeeds: isFromAnotherFeed)

        for (place, entry) in feed.entries.enumerated() {
            let digest = try feed.digest(of: entry)
            guard pairs[place].map({ known[$0].digest }) != digest else { continue }
            let key = pairs[place].flatMap { known[$0].id.outside?.key } ?? ItemID.unique().rawValue
            let record = OutsideItemTable.Record(
                title: entry.title, artist: feed.author, album: feed.title,
                cover: Self.link(entry.picture ?? feed.picture),
                duration: entry.duration, format: entry.format, address: entry.audio, owner: user)
            try OutsideItemTable(db: db).store(record, as: .episode, key: key)
            // A back catalogue is not news, even if it turns up later.
            let isNew =
                !isOlderPage && (latest.map { entry.time ?? .max > $0 - Self.lateness } ?? (place == 0))
            try db.execute(
                """
                INSERT INTO feed_episode (item, subscription, guid, published_at, is_undated, is_new, extras, digest)
                VALUES (
                    \(OutsideItem.Kind.episode.id(key)), \(id), \(entry.guid), \(entry.time ?? firstUndated - Timestamp(place)),
                    \(entry.publishedAt == nil), \(isNew), \(json: entry.extras), \(digest))
                ON CONFLICT DO UPDATE SET
                    guid = excluded.guid, published_at = coalesce(\(entry.time), published_at),
                    is_undated = excluded.is_undated, extras = excluded.extras, digest = excluded.digest, transcript = NULL
                """)
        }
        try db.execute(
            """
            DELETE FROM feed_episode WHERE item IN (
                SELECT item FROM feed_episode WHERE subscription = \(id) ORDER BY published_at DESC LIMIT -1 OFFSET \(ParsedFeed.entryLimit))
            """)
        return pairs.count { $0 == nil }
    }

    private static func link(_ address: WebAddress?) -> Link? {
        address.map { Link(address: $0, origin: .user) }
    }
}

extension ParsedFeed {
    /// Of all that is stored of an episode, so that one that is as it was costs no write.
    fileprivate func digest(of entry: Entry) throws -> String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        let facts = [
            title, author, (entry.picture ?? picture)?.whole, entry.guid, entry.title, entry.audio.whole,
            entry.format.rawValue, entry.time?.description ?? "undated", entry.duration?.description,
        ]
        return Digest.name(of: try encoder.encode(facts) + encoder.encode(entry.extras))
    }
}
