import Synchronization

/// Spaces out all the requests to one service, retries included, and keeps them back for as long as it asks.
public final class RateLimit: Sendable {
    private static let longestHold = Duration.seconds(3600)

    private let interval: Duration
    private let longestWait: Duration
    private let nextTurn = Mutex(ContinuousClock.now)

    /// A request that would have to wait longer than `longestWait` is refused at once.
    public init(onePer interval: Duration, longestWait: Duration = .seconds(10)) {
        self.interval = interval
        self.longestWait = longestWait
    }

    func waitForTurn() async throws {
        let turn = try nextTurn.withLock { next in
            let turn = max(next, .now)
            guard turn <= .now + longestWait else { throw FetchError.tooManyWaiting }
            next = turn + interval
            return turn
        }
        try await Task.sleep(until: turn)
    }

    func hold(for pause: Duration) {
        nextTurn.withLock { $0 = max($0, .now + min(pause, Self.longestHold)) }
    }
}
