import Synchronization

/// Sends a body that is still being made, holding only what the client has not yet taken.
final class StreamSource: BodySource {
    /// A client that falls further behind than this is cut off.
    private static let backlogLimit = 1024 * 1024
    /// How long a paced stream waits for one.
    private static let waitLimit = Duration.seconds(120)

    let length: Int64? = nil
    let blockSize = 4096

    private let line: SuspendedConnections.Handle
    private let suspended: SuspendedConnections
    private let state = Mutex(State())

    private struct State {
        var backlog: ArraySlice<UInt8> = []
        var isFinished = false
    }

    init(on line: SuspendedConnections.Handle, suspended: SuspendedConnections) {
        self.line = line
        self.suspended = suspended
    }

    /// Passes the stream on until it ends, the task is cancelled or the client falls behind.
    func forward(_ stream: AsyncStream<[UInt8]>, isPaced: Bool) async {
        for await bytes in stream {
            let backlog = state.withLock { state in
                state.backlog += bytes
                return state.backlog.count
            }
            suspended.resume(line)
            let keepsUp = isPaced ? await clientCatchesUp() : backlog <= Self.backlogLimit
            if !keepsUp { break }
        }
        state.withLock { $0.isFinished = true }
        suspended.resume(line)
    }

    private func clientCatchesUp() async -> Bool {
        let deadline = ContinuousClock.now + Self.waitLimit
        while state.withLock({ $0.backlog.count }) > Self.backlogLimit / 8 {
            guard .now < deadline, (try? await Task.sleep(for: .milliseconds(100))) != nil else {
                return false
            }
        }
        return true
    }

    func read(into buffer: UnsafeMutableRawBufferPointer) -> BodyRead {
        // Suspending under the lock means that no bytes can arrive unnoticed between the look and the wait.
        state.withLock { state in
            if !state.backlog.isEmpty { return .bytes(state.backlog.move(into: buffer)) }
            state.backlog = []
            return !state.isFinished && suspended.suspend(line) ? .suspended : .ended
        }
    }
}
