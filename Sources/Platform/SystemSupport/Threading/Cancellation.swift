import Synchronization

/// Tells blocking code, which cannot see `Task.isCancelled`, that its caller has given up.
public final class Cancellation: Sendable {
    private let flag = Atomic(false)

    public init() {}

    /// Throws `CancellationError` once the caller has given up.
    public func check() throws(CancellationError) {
        if flag.load(ordering: .relaxed) { throw CancellationError() }
    }

    func request() {
        flag.store(true, ordering: .relaxed)
    }
}
