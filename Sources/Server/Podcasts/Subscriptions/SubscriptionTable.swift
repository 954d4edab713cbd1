import Database
import EarshotAPI
import EarshotModel
import Networking
import ServerCore

/// One listener's subscriptions.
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
            throw APIError(.tooManySubscriptions(limit: Subscription.countLimit))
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
}
