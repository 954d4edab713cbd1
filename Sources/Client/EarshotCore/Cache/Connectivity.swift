import EarshotModel

/// Knows whether the server can be reached, and whether reaching it may cost the listener money.
struct Connectivity: Sendable {
    /// A phone that cannot name its network may leave the house without a word, so the server is asked again.
    private static let answerLifetime: Milliseconds = 20_000
    /// While the player waits for data, a dead connection should be noticed soon.
    private static let stallLimit: Milliseconds = 4000

    private(set) var isOffline = false
    /// What the device says, if it can tell.
    var reported: NetworkKind?
    private var isLocal = false
    private var answeredAt: Timestamp?
    private var arrivalAt: Timestamp?
    private var probe: RequestToken?
    private var lastToken: RequestToken = 0
    private var backoff = Backoff()
    private(set) var deadline: Timestamp?

    /// `assumed` is the listener's word, for a device that cannot tell.
    func kind(assumed: NetworkKind?) -> NetworkKind {
        reported ?? assumed ?? (isLocal ? .wifi : .mobile)
    }

    /// Whether what may be fetched only on Wi-Fi has to wait for the server's word.
    func isInDoubt(assumed: NetworkKind?, at now: Timestamp) -> Bool {
        reported == nil && assumed == nil && age(at: now) >= Self.answerLifetime
    }

    /// Something has failed, so the server is to be asked, unless it is being.
    mutating func suspect() {
        answeredAt = nil
    }

    /// A link that is merely full may keep the server from answering in time.
    mutating func noteArrival(at now: Timestamp) {
        arrivalAt = now
    }

    /// The device is on another network, so the last answer no longer counts.
    mutating func doubt() {
        answeredAt = nil
        probe = nil
        backoff = Backoff()
    }

    mutating func lose(at now: Timestamp) {
        guard !isOffline else { return }
        doubt()
        isOffline = true
        backoff.fail(at: now)
    }

    mutating func regain() {
        doubt()
        isOffline = false
    }

    /// `isLocal` is `nil` if the server did not answer.
    mutating func settle(_ token: RequestToken, isLocal: Bool?, at now: Timestamp) {
        guard token == probe else { return }
        let isBusy = !isOffline && arrivalAt.map { abs(now - $0) < Self.stallLimit } == true
        probe = nil
        isOffline = isLocal == nil && !isBusy
        answeredAt = nil
        guard let isLocal else { return backoff.fail(at: now) }
        self.isLocal = isLocal
        answeredAt = now
        backoff = Backoff()
    }

    /// Returns a token if it is time to ask the server. `waitingSince` is when the player ran out of data.
    mutating func askIfDue(isInUse: Bool, waitingSince: Timestamp?, at now: Timestamp) -> RequestToken? {
        deadline = nil
        guard probe == nil else { return nil }
        if answeredAt == nil {
            deadline = backoff.allowsAttempt(at: now) ? nil : backoff.retryAt
        } else if let answeredAt, answeredAt <= now {
            let times = [
                waitingSince.map { max($0, answeredAt) + Self.stallLimit },
                isInUse && reported == nil ? answeredAt + Self.answerLifetime / 2 : nil,
            ]
            guard let due = times.compactMap({ $0 }).min() else { return nil }
            deadline = due > now ? due : nil
        }
        guard deadline == nil else { return nil }
        lastToken += 1
        probe = lastToken
        return probe
    }

    private func age(at now: Timestamp) -> Milliseconds {
        answeredAt.map { abs(now - $0) } ?? .max
    }
}

/// A wired network counts as Wi-Fi.
public enum NetworkKind: String, NamedCases {
    public static let typeName = "NetworkKind"

    case wifi
    case mobile
}
