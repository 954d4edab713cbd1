import Synchronization

/// Knows which connections are suspended, and which tasks are working for them.
///
/// A connection that waits for anything is suspended, so it costs no thread. libmicrohttpd aborts
/// if one is resumed twice or is still suspended at the end, so both go through here.
final class SuspendedConnections: Sendable {
    /// One request's use of a connection.
    struct Handle: Sendable {
        fileprivate let number: UInt64
        let connection: ClientConnection
    }

    private struct State {
        var suspended: [UInt64: ClientConnection] = [:]
        var tasks: [UInt64: Task<Void, Never>] = [:]
        var takesTasks = true
        var takesSuspensions = true
    }

    private let state = Mutex(State())
    private let lineCount = Atomic<UInt64>(0)

    func makeLine(on connection: ClientConnection) -> Handle {
        Handle(number: lineCount.add(1, ordering: .relaxed).newValue, connection: connection)
    }

    /// Call it only from one of the connection's callbacks. False once the server has closed.
    func suspend(_ line: Handle) -> Bool {
        state.withLock { state in
            guard state.takesSuspensions else { return false }
            line.connection.suspend()
            state.suspended[line.number] = line.connection
            return true
        }
    }

    /// Does nothing unless the line is suspended.
    func resume(_ line: Handle) {
        state.withLock { $0.suspended.removeValue(forKey: line.number)?.resume() }
    }

    /// Runs the line's task. Once the server is stopping, it resumes the line instead.
    func start(for line: Handle, _ work: @escaping @Sendable () async -> Void) {
        let isStarted = state.withLock { state in
            guard state.takesTasks else { return false }
            state.tasks[line.number] = Task {
                await work()
                self.state.withLock { $0.tasks[line.number] = nil }
            }
            return true
        }
        if !isStarted { resume(line) }
    }

    func cancelTask(of line: Handle) {
        state.withLock { $0.tasks[line.number] }?.cancel()
    }

    /// libmicrohttpd does not watch a suspended connection, so it cannot notice this itself.
    func cancelTasksWhoseClientsLeft() {
        let abandoned = state.withLock { state in
            state.suspended.filter(\.value.clientHasLeft).keys.compactMap { state.tasks[$0] }
        }
        for task in abandoned { task.cancel() }
    }

    /// Cancels every task, waits for them, and leaves no connection suspended.
    func close() async {
        let tasks = state.withLock { state in
            state.takesTasks = false
            return Array(state.tasks.values)
        }
        for task in tasks { task.cancel() }
        for task in tasks { await task.value }
        state.withLock { state in
            state.takesSuspensions = false
            for connection in state.suspended.values { connection.resume() }
            state.suspended = [:]
        }
    }
}
