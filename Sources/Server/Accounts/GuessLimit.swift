import Foundation

/// Allows so many wrong guesses per key within a sliding window.
struct GuessLimit {
    let guesses: Int
    let window: TimeInterval

    private var failures: [String: [Date]] = [:]
    private var nextSweep = Date.distantPast

    init(guesses: Int, window: TimeInterval) {
        self.guesses = guesses
        self.window = window
    }

    /// How long `key` must wait before it may guess again: 0 if it may now.
    func wait(for key: String, at now: Date) -> TimeInterval {
        guard let times = failures[key], times.count >= guesses, let oldest = times.first else { return 0 }
        return max(window - now.timeIntervalSince(oldest), 0)
    }

    mutating func recordFailure(by key: String, at now: Date) {
        if now >= nextSweep {
            failures = failures.filter { _, times in times.contains { now.timeIntervalSince($0) < window } }
            nextSweep = now + window
        }
        failures[key] = (failures[key, default: []] + [now]).suffix(guesses)
    }
}
