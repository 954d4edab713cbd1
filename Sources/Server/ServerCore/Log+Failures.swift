import EarshotAPI
import SystemSupport

extension Log {
    /// For work that nobody waits for, and that is tried again later.
    public func reportingFailure(to task: String, _ work: () async throws -> Void) async {
        do {
            try await work()
        } catch {
            guard !Task.isCancelled else { return }
            warning("cannot \(task): \((error as? APIError)?.message ?? "\(error)")")
        }
    }
}
