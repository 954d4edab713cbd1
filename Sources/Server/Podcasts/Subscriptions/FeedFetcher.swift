import Cryptography
import EarshotAPI
import Networking
import SystemSupport

/// Fetches and parses feeds. Every failure is an `APIError`.
struct FeedFetcher: Sendable {
    /// The feed is `nil` if nothing has changed.
    typealias News = (fetchState: SubscriptionTable.FetchState, feed: ParsedFeed?)

    /// Who waits for the feed, which decides how long its host may take.
    enum Waiter {
        case listener
        /// Something else that a listener is waiting for.
        case otherWork
        case nobody

        /// A host that goes on sending gets far longer than one that is silent, since feeds of 6 MB are ordinary.
        fileprivate var limits: (silence: Duration, total: Duration) {
            switch self {
            case .listener: (.seconds(15), .seconds(300))
            case .otherWork: (.seconds(5), .seconds(5))
            case .nobody: (.seconds(90), .seconds(600))
            }
        }
    }

    private static let gone: Set = [404, 410]

    let http: HTTPClient
    let parsing: BlockingPool
    let waiter: Waiter

    /// A feed that says it has moved is believed once the new address answers with episodes.
    func news(since old: SubscriptionTable.FetchState) async throws -> News {
        let news = try await read(old)
        guard let address = news.feed?.newAddress, address.identity != news.fetchState.address.identity else {
            return news
        }
        let checker = FeedFetcher(
            http: http, parsing: parsing, waiter: waiter == .nobody ? .nobody : .otherWork)
        let moved = try? await checker.read(SubscriptionTable.FetchState(address: address))
        if let moved, moved.feed?.entries.isEmpty == false { return moved }
        // With no marks of this answer, the next one is read again, and the move is tried again.
        return (SubscriptionTable.FetchState(address: news.fetchState.address, digest: ""), news.feed)
    }

    /// `nil` if there is no such page.
    func olderPage(at address: WebAddress) async throws -> ParsedFeed? {
        let fetch = request(for: address)
        let answer = try await fetch.explainingFailure(accepting: Self.gone) { try await http.send(fetch) }
        guard !Self.gone.contains(answer.status) else { return nil }
        return try await parsing.run { try ParsedFeed(answer, from: address) }
    }

    private func read(_ old: SubscriptionTable.FetchState) async throws -> News {
        var fetch = request(for: old.address)
        fetch.headers["If-None-Match"] = old.etag
        fetch.headers["If-Modified-Since"] = old.lastModified
        let answer = try await fetch.explainingFailure { try await http.send(fetch) }

        var new = old
        if answer.hasMovedForGood { new.address = answer.destination ?? old.address }
        guard answer.status != 304 else { return (new, nil) }
        new.etag = answer.headers["etag"]
        new.lastModified = answer.headers["last-modified"]
        return try await parsing.run { [new] in
            var read = new
            read.digest = Digest.name(of: answer.body)
            return (read, read.digest == old.digest ? nil : try ParsedFeed(answer, from: old.address))
        }
    }

    private func request(for address: WebAddress) -> Fetch {
        var fetch = Fetch(address, chosenBy: .user)
        fetch.byteLimit = ParsedFeed.byteLimit
        fetch.silenceLimit = waiter.limits.silence
        fetch.pauseLimit = waiter.limits.silence / 2
        fetch.timeLimit = waiter.limits.total
        fetch.waitLimit = waiter.limits.total
        fetch.headers["Accept"] =
            "application/rss+xml, application/atom+xml, application/xml;q=0.9, */*;q=0.8"
        return fetch
    }
}

extension ParsedFeed {
    fileprivate init(_ answer: Fetched, from address: WebAddress) throws {
        try self.init(
            answer.body, servedAs: answer.headers["content-type"] ?? "", at: answer.destination ?? address)
    }
}
