import Database
import EarshotModel
import ServerCore

/// When a listener made a change, by their device's clock. It keeps one that has waited in a tunnel from replacing a
/// later one.
public struct ChangeTime: Sendable {
    /// For a device that does not say what time it has.
    public static let usualLag: Milliseconds = 60_000

    private let madeAt: Timestamp
    private let lag: Milliseconds

    /// `lag` is how far that clock may be behind the server's.
    public init(_ madeAt: Timestamp, lag: Milliseconds = 0) {
        self.madeAt = madeAt
        self.lag = lag
    }

    /// What to store. A device whose clock is ahead must not keep others from making changes.
    var recorded: SQL { "max(min(\(madeAt), \(SQL.now)), 0)" }

    func isNotBefore(_ storedTime: SQL) -> SQL { "\(storedTime) - \(lag) <= \(madeAt)" }
}
