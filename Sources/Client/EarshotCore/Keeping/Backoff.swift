import EarshotModel

/// When to try again: after a second, then after twice as long each time, up to a minute.
struct Backoff: Equatable, Sendable {
    private static let delays: ClosedRange<Milliseconds> = 1000...60_000

    private(set) var retryAt: Timestamp?
    private var delay: Milliseconds = 0

    mutating func fail(at now: Timestamp) {
        delay = (delay * 2).clamped(to: Self.delays)
        retryAt = now + delay
    }

    mutating func allowsAttempt(at now: Timestamp) -> Bool {
        // A time too far ahead means that the clock has been set back.
        if let time = retryAt, now >= time || time - now > delay { retryAt = nil }
        return retryAt == nil
    }
}

/// Tells one request from all others, so that a late answer to an earlier one can be ignored.
public typealias RequestToken = Int64
