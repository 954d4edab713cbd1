import EarshotModel

/// When to try again: after half a second, then after twice as long each time, up to a minute.
///
/// It is the one rule for every request that is safe to repeat.
public struct Backoff: Equatable, Sendable {
    private static let delays: ClosedRange<Milliseconds> = 500...60_000
    private static let retryLimit = 3

    private(set) var retryAt: Timestamp?
    private var delay: Milliseconds = 0
    private var failures = 0

    /// The wait before each further try, for a shell that repeats requests of its own.
    public static var schedule: [Milliseconds] {
        var backoff = Backoff()
        return (0..<retryLimit).map { _ in
            backoff.fail(at: 0)
            return backoff.delay
        }
    }

    /// Whether it is time to wait for the network to return. What must never be lost goes on regardless.
    var isSpent: Bool { failures > Self.retryLimit }

    mutating func fail(at now: Timestamp) {
        delay = (delay * 2).clamped(to: Self.delays)
        retryAt = now + delay
        failures = min(failures + 1, Self.retryLimit + 1)
    }

    mutating func allowsAttempt(at now: Timestamp) -> Bool {
        // A time too far ahead means that the clock has been set back.
        if let time = retryAt, now >= time || time - now > delay { retryAt = nil }
        return retryAt == nil
    }
}
