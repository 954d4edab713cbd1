import EarshotModel

/// Finds an address at which one server answers and proves itself. Every request asks here first.
struct AddressSelector: Sendable {
    /// A phone can change networks without a word, and the same private address is then someone else's.
    static let proofLifetime: Milliseconds = 60_000
    /// A search that is older may be lost in a tunnel, so a new request starts its own.
    private static let searchLifetime: Milliseconds = 2000

    private struct Search: Sendable {
        let startedAt: Timestamp
        var unanswered: [Handshake]
        var waiting: [RequestToken]
        var failure: ConnectionFailure?
    }

    /// The last that proved itself.
    private(set) var address: ServerAddress?
    private(set) var failure: ConnectionFailure?
    private var provenAt: Timestamp?
    private var searches: [Search] = []

    var isProven: Bool { provenAt != nil }

    mutating func need(
        _ token: RequestToken, of server: KnownServer, challenge: String, at now: Timestamp
    ) -> [ServerDirectory.Effect] {
        if let address, let provenAt, abs(now - provenAt) < Self.proofLifetime {
            return [.grant(token, address)]
        }
        if let last = searches.indices.last, abs(now - searches[last].startedAt) < Self.searchLifetime {
            searches[last].waiting.append(token)
            return []
        }
        let handshakes = server.addresses.map {
            Handshake(address: $0, challenge: challenge, key: server.key)
        }
        searches.append(Search(startedAt: now, unanswered: handshakes, waiting: [token]))
        return handshakes.map { .ask($0) }
    }

    /// A request has failed, or the device is on another network.
    mutating func doubt() {
        provenAt = nil
    }

    func handshake(with url: String, challenge: String) -> Handshake? {
        searches.flatMap { $0.unanswered }.first { $0.url == url && $0.challenge == challenge }
    }

    mutating func succeed(_ handshake: Handshake, at now: Timestamp) -> [ServerDirectory.Effect] {
        defer { searches = [] }
        address = handshake.address
        provenAt = now
        failure = nil
        return searches.flatMap { $0.waiting }.map { .grant($0, handshake.address) }
    }

    mutating func fail(_ handshake: Handshake, with problem: ConnectionProblem) -> [ServerDirectory.Effect] {
        guard let place = searches.firstIndex(where: { $0.unanswered.contains(handshake) }) else { return [] }
        searches[place].unanswered.removeAll { $0 == handshake }
        if problem.weight > searches[place].failure?.problem.weight ?? -1 {
            searches[place].failure = ConnectionFailure(problem: problem, address: handshake.address)
        }
        guard searches[place].unanswered.isEmpty else { return [] }
        let search = searches.remove(at: place)
        provenAt = nil
        failure = search.failure
        return search.waiting.map { .refuse($0) }
    }

    /// For when the server or its addresses change.
    mutating func reset() -> [ServerDirectory.Effect] {
        defer { self = AddressSelector() }
        return searches.flatMap { $0.waiting }.map { .refuse($0) }
    }
}

/// What went wrong, and where.
public struct ConnectionFailure: Error, Equatable, Sendable {
    public let problem: ConnectionProblem
    public let address: ServerAddress

    public init(problem: ConnectionProblem, address: ServerAddress) {
        self.problem = problem
        self.address = address
    }
}
