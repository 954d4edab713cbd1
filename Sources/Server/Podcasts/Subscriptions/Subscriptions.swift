import Accounts
import Database
import EarshotAPI
import EarshotModel
import Foundation
import Networking
import ServerCore
import Synchronization
import SystemSupport

/// Follows other people's podcasts.
public struct Subscriptions: Sendable {
    private typealias DueFeed = (id: SeriesID, user: UserID, address: WebAddress, isStale: Bool)

    private final class Schedule: Sendable {
        /// The listeners who want all of their feeds read without waiting for the hour.
        let usersAwaitingRefresh = Mutex<Set<UserID>>([])
        /// The feeds that a listener has just had read, and that may have older pages.
        let awaitingOlderPages = Mutex<Set<SeriesID>>([])
        /// The feeds that are being read in the background, or are waiting for their host.
        let started = Mutex<Set<SeriesID>>([])
        /// What each listener is subscribing to, by address.
        let subscribing = Mutex<[UserID: [String: Task<Series, any Error>]]>([:])
    }

    private static let interval: Milliseconds = 60 * 60 * 1000
    /// How many lookalikes are checked for a move when the listener subscribes.
    private static let lookalikeLimit = 3
    /// Of one listener's at once.
    private static let subscribingLimit = 8
    /// Of one feed in one go. Any more are read an hour later.
    private static let olderPageLimit = 200

    let database: Database
    let http: HTTPClient
    private let events: EventHub
    private let log: Log
    let parsing = BlockingPool(name: "feeds", threads: 2)
    private let wakeSignal = WakeSignal()
    private let schedule = Schedule()
    private let refreshing = HostLimit(perHost: 2, total: 12)

    public init(database: Database, http: HTTPClient, events: EventHub, log: Log) {
        self.database = database
        self.http = http
        self.events = events
        self.log = log
    }

    // MARK: What a listener does

    /// It goes on when an app gives up waiting for a slow host, so that the podcast is there when it next looks.
    public func subscribe(to typed: String, for viewer: Viewer) async throws -> Series {
        let address = try WebAddress(typed: typed, of: .feed)
        let user = viewer.user.id
        let task = try schedule.subscribing.withLock { tasks in
            if let running = tasks[user]?[address.whole] { return running }
            guard tasks[user, default: [:]].count < Self.subscribingLimit else {
                throw APIError(.feedsStillLoading)
            }
            let task = Task {
                defer { schedule.subscribing.withLock { $0[user]?[address.whole] = nil } }
                return try await subscribe(at: address, for: viewer)
            }
            tasks[user, default: [:]][address.whole] = task
            return task
        }
        return try await task.value
    }

    private func subscribe(at address: WebAddress, for viewer: Viewer) async throws -> Series {
        let (fetchState, found) = try await fetcher(.listener).news(
            since: SubscriptionTable.FetchState(address: address))
        guard let feed = found, !feed.entries.isEmpty else {
            throw APIError(.feedHasNoEpisodes)
        }
        try await refreshLookalikes(of: feed, at: fetchState.address, for: viewer.user.id)
        let id = try await change(for: viewer.user.id) { table in
            // A listener who types another address for a podcast, such as that of its paid feed, wants that one.
            let existing = try table.subscription(matching: feed, at: fetchState.address, besides: nil)
            let id = try existing?.id ?? table.add(address, titled: feed.title)
            try table.note(fetchState, of: id)
            try table.store(feed, as: id, isFromAnotherFeed: existing?.isAtAnotherAddress == true)
            return id
        }
        if feed.olderPage != nil { readOlderPagesSoon(of: id) }
        return try await read(for: viewer) { try $0.subscription(id) }
    }

    public func unsubscribe(from id: SeriesID, for viewer: Viewer) async throws {
        try await change(for: viewer.user.id) { try $0.remove(id) }
    }

    public func refresh(_ id: SeriesID, for viewer: Viewer) async throws -> Series {
        let current = try await refresh(id, of: viewer.user.id, awaitedBy: .listener)
        readOlderPagesSoon(of: current)
        return try await read(for: viewer) { try $0.subscription(current) }
    }

    /// Returns at once. Their devices hear of any news.
    public func refreshAll(for viewer: Viewer) {
        schedule.usersAwaitingRefresh.withLock { _ = $0.insert(viewer.user.id) }
        wakeSignal.send()
    }

    public func add(_ file: SubscriptionFile, for viewer: Viewer) async throws -> SubscriptionImport {
        guard let bytes = Data(base64Encoded: file.base64) else {
            throw APIError(.badRequest, "The field \"base64\" must hold the file's bytes in Base64.")
        }
        let outlines = try await parsing.run { try OPML.outlines(in: Array(bytes)) }
        defer { wakeSignal.send() }
        return try await change(for: viewer.user.id) { table in
            var outcome = SubscriptionImport()
            var known = Set(try table.addresses().map(\.address.identity))
            for (title, text) in outlines {
                guard let address = try? WebAddress(typed: text, of: .feed) else {
                    outcome.unusable.append(title ?? text.asName ?? "…")
                    continue
                }
                if known.insert(address.identity).inserted {
                    _ = try table.add(address, titled: title)
                    outcome.added += 1
                } else {
                    outcome.known += 1
                }
            }
            return outcome
        }
    }

    /// With the passwords of private feeds, without which another app could not follow them.
    public func opml(for viewer: Viewer) async throws -> String {
        try await database.read { db in
            OPML.text(
                of: try SubscriptionTable(db: db, user: viewer.user.id).addresses().map {
                    ($0.title, $0.address.whole)
                })
        }
    }

    // MARK: Keeping up

    /// It never waits for a feed, so a slow host delays only its own.
    public func run() async {
        await withDiscardingTaskGroup { group in
            repeat {
                var due: [DueFeed] = []
                await log.reportingFailure(to: "find the podcasts' feeds") { due = try await takeDueFeeds() }
                for feed in due {
                    group.addTask { await refreshInBackground(feed) }
                }
            } while await wakeSignal.wait(atMost: .seconds(300))
            group.cancelAll()
        }
    }

    /// Leaves out those that have been started already.
    private func takeDueFeeds() async throws -> [DueFeed] {
        let asking = schedule.usersAwaitingRefresh.withLock { users in
            defer { users = [] }
            return users.map(\.rawValue)
        }
        let paged = schedule.awaitingOlderPages.withLock { exchange(&$0, with: []) }.map(\.rawValue)
        let due = try await database.read { db in
            try db.all(
                """
                SELECT id, user_id, address, (
                    coalesce(checked_at, 0) < \(SQL.now) - \(Self.interval)
                    OR user_id IN (SELECT value FROM \(each: asking))) AS is_stale
                FROM subscription WHERE is_stale OR older_page IS NOT NULL AND id IN (SELECT value FROM \(each: paged))
                ORDER BY checked_at
                """
            ) { row -> DueFeed? in
                guard let address = try WebAddress(row["address"] as String) else { return nil }
                return try (row["id"], row["user_id"], address, row["is_stale"])
            }
        }
        return schedule.started.withLock { started in
            due.compactMap(\.self).filter { started.insert($0.id).inserted }
        }
    }

    private func refreshInBackground(_ feed: DueFeed) async {
        defer { schedule.started.withLock { _ = $0.remove(feed.id) } }
        await log.reportingFailure(to: "refresh a podcast's feed") {
            try await refreshing.run(for: feed.address) {
                let id =
                    feed.isStale ? try await refresh(feed.id, of: feed.user, awaitedBy: .nobody) : feed.id
                try await readOlderPages(of: id, of: feed.user)
            }
        }
    }

    private func readOlderPagesSoon(of id: SeriesID) {
        schedule.awaitingOlderPages.withLock { _ = $0.insert(id) }
        wakeSignal.send()
    }

    /// A page that cannot be had just now is tried again after the next refresh.
    private func readOlderPages(of id: SeriesID, of user: UserID) async throws {
        var count = 0
        var firstEpisodes: Set<String> = []
        defer {
            if count > 0 { events.publish(ServerEvent(.podcastsChanged), to: .user(user)) }
        }
        while count < Self.olderPageLimit,
            let address = try await database.read({
                try SubscriptionTable(db: $0, user: user).olderPage(of: id)
            })
        {
            let found = try await fetcher(.nobody).olderPage(at: address)
            // Pages may lead in a circle, or go on for ever with nothing on them.
            let isUnseen = found?.entries.first.map {
                firstEpisodes.insert($0.guid ?? $0.audio.whole).inserted
            }
            let page = isUnseen == true ? found : nil
            try await database.writeInBackground {
                try SubscriptionTable(db: $0, user: user).store(olderPage: page, as: id)
            }
            count += 1
        }
    }

    private func fetcher(_ waiter: FeedFetcher.Waiter) -> FeedFetcher {
        FeedFetcher(http: http, parsing: parsing, waiter: waiter)
    }

    /// Shows whether a subscription that only looks like this feed has moved there, has gone, or is another podcast.
    private func refreshLookalikes(of feed: ParsedFeed, at address: WebAddress, for user: UserID) async throws
    {
        let lookalikes = try await database.read { db in
            try SubscriptionTable(db: db, user: user).lookalikes(of: feed, at: address)
        }
        try await withThrowingDiscardingTaskGroup { group in
            for id in lookalikes.prefix(Self.lookalikeLimit) {
                group.addTask { _ = try await refresh(id, of: user, awaitedBy: .otherWork) }
            }
        }
    }

    /// Returns another id if it was new, and has turned out to be a podcast that the listener follows already.
    private func refresh(
        _ id: SeriesID, of user: UserID, awaitedBy waiter: FeedFetcher.Waiter
    ) async throws -> SeriesID {
        guard
            let old = try await database.read({
                try SubscriptionTable(db: $0, user: user).fetchState(of: id)
            })
        else {
            return id
        }
        let news: FeedFetcher.News
        do {
            news = try await fetcher(waiter).news(since: old)
        } catch let failure as APIError {
            try await change(for: user) { try $0.noteCheck(of: id, failure: failure) }
            return id
        }
        let (current, hasNews) = try await database.writeInBackground { db -> (SeriesID, Bool) in
            let table = SubscriptionTable(db: db, user: user)
            guard try table.fetchState(of: id) != nil else { return (id, false) }
            var current = id
            var isFromAnotherFeed = false
            if let feed = news.feed, old.digest == nil,
                let existing = try table.subscription(
                    matching: feed, at: news.fetchState.address, besides: id, ifItStandsIn: true)
            {
                try table.remove(id)
                current = existing.id
                isFromAnotherFeed = existing.isAtAnotherAddress
            }
            let wasFailing = try table.isFailing(current)
            try table.note(news.fetchState, of: current)
            if let feed = news.feed {
                try table.store(feed, as: current, isFromAnotherFeed: isFromAnotherFeed)
            }
            return (current, wasFailing || news.feed != nil)
        }
        if hasNews { events.publish(ServerEvent(.podcastsChanged), to: .user(user)) }
        return current
    }

    func read<Value: Sendable>(
        for viewer: Viewer, _ body: @escaping @Sendable (FeedEpisodeReader) throws -> Value
    ) async throws -> Value {
        try await database.read { try body(FeedEpisodeReader(db: $0, user: viewer.user.id)) }
    }

    @discardableResult
    private func change<Value: Sendable>(
        for user: UserID, _ body: @escaping @Sendable (SubscriptionTable) throws -> Value
    ) async throws -> Value {
        let value = try await database.write { try body(SubscriptionTable(db: $0, user: user)) }
        events.publish(ServerEvent(.podcastsChanged), to: .user(user))
        return value
    }
}
