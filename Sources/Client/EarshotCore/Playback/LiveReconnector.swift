import EarshotModel

/// Decides when to ask again for a live item that has dropped or stalled, and when to give it up.
struct LiveReconnector: Sendable {
    private static let attemptLimit = 10
    /// Longer than the server takes to give a station up.
    private static let timeout: Milliseconds = 20_000
    /// A stream that has played this long has worked.
    private static let stablePlayTime: Milliseconds = 10_000

    /// When to load it again.
    private(set) var deadline: Timestamp?
    private var item: ItemID?
    private var backoff = Backoff()
    private var attempts = 0
    /// `nil` if it has never been heard.
    private var playingSince: Timestamp?

    mutating func observe(_ playback: Playback, at now: Timestamp) {
        let live = playback.item.flatMap { $0.is(.live) && playback.status.wantsSound ? $0.id : nil }
        if live != item { self = LiveReconnector(item: live) }
        guard live != nil else { return }
        if playback.status == .loading {
            deadline = deadline ?? now + Self.timeout
        } else if deadline != nil || playingSince == nil {
            deadline = nil
            playingSince = now
        } else if now - (playingSince ?? now) >= Self.stablePlayTime {
            backoff = Backoff()
            attempts = 0
        }
    }

    /// Returns whether it is worth another try. One that has never played is not.
    mutating func noteDrop(at now: Timestamp) -> Bool {
        backoff.fail(at: now)
        deadline = backoff.retryAt
        return mayTry
    }

    /// Returns whether to load it now that the deadline has come.
    mutating func beginAttempt() -> Bool {
        defer {
            deadline = nil
            attempts += 1
        }
        return mayTry
    }

    mutating func noteNetwork(at now: Timestamp) {
        deadline = deadline.map { min($0, now) }
    }

    private var mayTry: Bool { playingSince != nil && attempts < Self.attemptLimit }
}

extension LiveReconnector {
    fileprivate init(item: ItemID?) {
        self.init()
        self.item = item
    }
}
