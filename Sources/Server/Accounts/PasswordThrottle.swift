import EarshotAPI
import Foundation
import Synchronization
import SystemSupport

/// Checks secrets one at a time, which bounds Argon2's memory and lets no burst of guesses pass the limits.
final class PasswordThrottle: Sendable {
    /// More attempts than this at once are refused rather than queued.
    static let queueLimit = 64

    private struct Limits {
        var byAddress = GuessLimit(guesses: 10, window: 10 * 60)
        /// Stops a guesser who has many addresses.
        var byAccount = GuessLimit(guesses: 100, window: 60 * 60)
    }

    private let thread = BlockingPool(name: "passwords", threads: 1)
    private let limits = Mutex(Limits())
    private let queued = Atomic(0)
    private let now: @Sendable () -> Date

    init(now: @escaping @Sendable () -> Date = { Date() }) {
        self.now = now
    }

    /// Runs `check`, unless the address or the account has guessed wrong too often.
    func admit(
        from address: String, account: String, if check: @escaping @Sendable () throws -> Bool
    ) async throws -> Bool {
        try refuseIfBarred(address, account)
        defer { queued.subtract(1, ordering: .relaxed) }
        guard queued.add(1, ordering: .relaxed).newValue <= Self.queueLimit else {
            throw APIError(.signInBusy)
        }
        return try await thread.runCancellable { [self] _, _ in
            try refuseIfBarred(address, account)
            if try check() { return true }
            limits.withLock { limits in
                limits.byAddress.recordFailure(by: address, at: now())
                limits.byAccount.recordFailure(by: account, at: now())
            }
            return false
        }
    }

    /// Runs other password work on the same thread.
    func run<Value: Sendable>(_ work: @escaping @Sendable () throws -> Value) async throws -> Value {
        try await thread.run { try work() }
    }

    func refuseIfBarred(_ address: String, _ account: String) throws {
        let wait = limits.withLock {
            max($0.byAddress.wait(for: address, at: now()), $0.byAccount.wait(for: account, at: now()))
        }
        guard wait > 0 else { return }
        let seconds = Int(wait.rounded(.up))
        throw APIError(.tooManyFailedAttempts(seconds: seconds))
    }
}
