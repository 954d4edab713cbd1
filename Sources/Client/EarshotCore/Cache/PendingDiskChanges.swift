import EarshotModel

/// Changes to the copies on the disk. Nothing new is decided until the disk has answered those that it was given.
struct PendingDiskChanges: Sendable {
    private var waiting: [CopyChange] = []
    private var flights: [RequestToken] = []
    private var lastToken: RequestToken = 0
    private(set) var backoff = Backoff()

    var isBusy: Bool { !flights.isEmpty || !waiting.isEmpty }

    mutating func add(_ changes: [CopyChange]) {
        waiting += changes
    }

    mutating func isIdle(at now: Timestamp) -> Bool {
        backoff.allowsAttempt(at: now) && !isBusy
    }

    mutating func send() -> [Cache.Effect] {
        guard !waiting.isEmpty else { return [] }
        defer { waiting = [] }
        lastToken += 1
        flights.append(lastToken)
        return [.change(waiting, for: lastToken)]
    }

    /// Returns whether it was waiting for this answer.
    mutating func settle(_ token: RequestToken, isDone: Bool, at now: Timestamp) -> Bool {
        guard let place = flights.firstIndex(of: token) else { return false }
        flights.remove(at: place)
        if isDone { backoff = Backoff() } else { backoff.fail(at: now) }
        return true
    }
}
