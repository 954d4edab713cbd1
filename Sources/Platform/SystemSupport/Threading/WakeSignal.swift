/// Lets one background loop sleep until there is work for it. A signal that is sent while it works is not lost.
public struct WakeSignal: Sendable {
    private let signals = AsyncStream.makeStream(of: Void.self, bufferingPolicy: .bufferingNewest(1))

    public init() {}

    public func send() {
        signals.continuation.yield()
    }

    /// Returns false if the task has been cancelled.
    public func wait() async -> Bool {
        for await _ in signals.stream { return !Task.isCancelled }
        return false
    }

    /// Also ends when the time is up.
    public func wait(atMost limit: Duration) async -> Bool {
        let timer = Task {
            try await Task.sleep(for: limit)
            send()
        }
        defer { timer.cancel() }
        return await wait()
    }
}
