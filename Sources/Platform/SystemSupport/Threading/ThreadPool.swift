/// Runs blocking calls on threads of its own, so that they never occupy Swift's cooperative pool.
///
/// Each thread owns one `Resource`, such as a database connection. It is made on first use and never
/// leaves that thread, so it need not be `Sendable`. Threads start on demand and end when idle.
public final class ThreadPool<Resource>: Sendable {
    private let queue: WorkQueue<Resource>

    public init(
        name: String, threads: Int, idleTimeout: Duration = .seconds(30),
        makeResource: @escaping @Sendable () throws -> Resource
    ) {
        queue = WorkQueue(name: name, threadLimit: threads, idleTimeout: idleTimeout, make: makeResource)
    }

    deinit {
        queue.retire {}
    }

    /// Runs `work` to its end, even if the calling task is cancelled.
    public func run<Value: Sendable>(
        urgency: Urgency = .interactive, _ work: @escaping @Sendable (Resource) throws -> Value
    ) async throws -> Value {
        try await withCheckedThrowingContinuation { continuation in
            queue.submit(urgency) { resource in
                continuation.resume(with: Result { try work(resource.get()) })
            }
        }
    }

    /// Runs `work`, which should stop early when its `Cancellation` says so.
    public func runCancellable<Value: Sendable>(
        urgency: Urgency = .interactive,
        _ work: @escaping @Sendable (Resource, Cancellation) throws -> Value
    ) async throws -> Value {
        let cancellation = Cancellation()
        return try await withTaskCancellationHandler {
            try await run(urgency: urgency) { resource in
                try cancellation.check()
                return try work(resource, cancellation)
            }
        } onCancel: {
            cancellation.request()
        }
    }

    /// Returns when all work is done and every thread has released its resource.
    public func drain() async {
        await withCheckedContinuation { continuation in
            queue.retire { continuation.resume() }
        }
    }
}

/// A pool whose threads own nothing.
public typealias BlockingPool = ThreadPool<Void>

extension ThreadPool where Resource == Void {
    public convenience init(name: String, threads: Int) {
        self.init(name: name, threads: threads) {}
    }
}

/// Decides which waiting work a free thread takes first.
public enum Urgency: Sendable {
    /// Someone is waiting for it.
    case interactive
    /// It goes only when no interactive work waits.
    case background
}
