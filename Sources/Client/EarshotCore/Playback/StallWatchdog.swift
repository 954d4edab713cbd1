import EarshotModel

/// Decides when to load an item again because the output is stuck on it, as WebKit sometimes is after a seek.
///
/// Live items are left to `LiveReconnector`.
struct StallWatchdog: Sendable {
    /// For an item that is wholly on the device, so that there is nothing to wait for.
    private static let storedTimeout: Milliseconds = 8000
    /// Longer than the range reader waits for the server, so that a lost network is reported as that.
    private static let streamingTimeout: Milliseconds = 20_000
    /// After these it is left to load, since a very slow link would lose what it has gained each time.
    private static let attemptLimit = 2

    private struct Stall {
        let item: ItemID
        let position: Milliseconds
        var since: Timestamp
        var attempts = 0
    }

    /// When to load it again.
    private(set) var deadline: Timestamp?
    private var stall: Stall?

    mutating func observe(_ playback: Playback, at now: Timestamp) {
        guard playback.status == .loading, let item = playback.item, !item.is(.live) else {
            self = StallWatchdog()
            return
        }
        let ongoing = stall.flatMap { $0.item == item.id && $0.position == playback.position ? $0 : nil }
        let current = ongoing ?? Stall(item: item.id, position: playback.position, since: now)
        let timeout = playback.isStored ? Self.storedTimeout : Self.streamingTimeout
        stall = current
        deadline = current.attempts < Self.attemptLimit ? current.since + timeout : nil
    }

    mutating func noteAttempt(at now: Timestamp) {
        stall?.since = now
        stall?.attempts += 1
    }
}
