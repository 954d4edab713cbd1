import Synchronization

/// Sends a body that is still being made, holding only what the client has not yet taken.
final class StreamSource: BodySource {
    /// A client that falls further behind than this is cut off.
    private static let backlogLimit = 1024 * 1024
    /// How long a paced stream waits for one that takes nothing.
    private static let waitLimit = Duration.seconds(120)

    let length: Int64? = nil
    let blockSize = 4096

    private let line: SuspendedConnections.Handle
    private let suspended: SuspendedConnections
    private let state = Mutex(State())

    private struct State {
        var backlog: ArraySlice<UInt8> = []
        /// What follows the backlog, once the stream is over.
        var ending: BodyRead?
    }

    init(on line: SuspendedConnections.Handle, suspended: SuspendedConnections) {
        self.line = line
        self.suspended = suspended
    }

    /// Passes the stream on until it ends, the task is cancelled or the client falls behind.
    func forward(_ stream: AsyncThrowingStream<[UInt8], any Error>, isPaced: Bool) async {
        // Whoever makes the stream reports its failure. The client must only be able to tell that it is incomplete.
        let isWhole = try? await send(stream, isPaced: isPaced)
        state.withLock { $0.ending = isWhole == true ? .ended : .failed }
        suspended.resume(line)
    }

    /// Whether the client has kept up to the end.
    private func send(_ stream: AsyncThrowingStream<[UInt8], any Error>, isPaced: Bool) async throws -> Bool {
        for try await bytes in stream {
            state.withLock { $0.backlog += bytes }
            suspended.resume(line)
            guard isPaced ? try await clientCatchesUp() : backlogLength <= Self.backlogLimit else {
                return false
            }
        }
        return true
    }

    private var backlogLength: Int { state.withLock { $0.backlog.count } }

    private func clientCatchesUp() async throws -> Bool {
        var deadline = ContinuousClock.now + Self.waitLimit
        while case let length = backlogLength, length > Self.backlogLimit / 8 {
            guard .now < deadline else { return false }
            try await Task.sleep(for: .milliseconds(100))
            if backlogLength < length { deadline = .now + Self.waitLimit }
        }
        return true
    }

    func read(into buffer: UnsafeMutableRawBufferPointer) -> BodyRead {
        // Suspending under the lock means that no bytes can arrive unnoticed between the look and the wait.
        state.withLock { state in
            if !state.backlog.isEmpty { return .bytes(state.backlog.move(into: buffer)) }
            state.backlog = []
            return state.ending ?? (suspended.suspend(line) ? .suspended : .ended)
        }
    }
}
