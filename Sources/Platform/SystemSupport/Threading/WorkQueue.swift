import Foundation

/// The state that a `ThreadPool` shares with its threads, which may outlive it.
///
/// `condition` guards every mutable property.
final class WorkQueue<Resource>: @unchecked Sendable {
    typealias Work = @Sendable (Result<Resource, any Error>) -> Void

    private let name: String
    private let threadLimit: Int
    private let idleTimeout: Duration
    private let make: @Sendable () throws -> Resource

    private let condition = NSCondition()
    private var interactive: ArraySlice<Work> = []
    private var background: ArraySlice<Work> = []
    /// Threads that will still ask for work.
    private var serving = 0
    private var idle = 0
    /// Threads that may still hold a resource.
    private var alive = 0
    private var onRetired: [@Sendable () -> Void] = []

    init(
        name: String, threadLimit: Int, idleTimeout: Duration, make: @escaping @Sendable () throws -> Resource
    ) {
        self.name = name
        self.threadLimit = threadLimit
        self.idleTimeout = idleTimeout
        self.make = make
    }

    func submit(_ urgency: Urgency, _ work: @escaping Work) {
        let needsThread = condition.withLock {
            switch urgency {
            case .interactive: interactive.append(work)
            case .background: background.append(work)
            }
            condition.signal()
            guard interactive.count + background.count > idle, serving < threadLimit else { return false }
            serving += 1
            alive += 1
            return true
        }
        if needsThread { startThread() }
    }

    /// Ends each thread as soon as it finds no work, then calls `completion`.
    func retire(then completion: @escaping @Sendable () -> Void) {
        let isRetired = condition.withLock {
            guard alive > 0 else { return true }
            onRetired.append(completion)
            condition.broadcast()
            return false
        }
        if isRetired { completion() }
    }

    private func startThread() {
        let thread = Thread { [self] in
            serve()
            for completion in leave() { completion() }
        }
        thread.name = name
        thread.start()
    }

    private func serve() {
        var resource: Resource?
        while let work = nextWork() {
            let attempt = Result { try resource ?? make() }
            if case .success(let made) = attempt { resource = made }
            work(attempt)
        }
    }

    private func nextWork() -> Work? {
        condition.withLock {
            let deadline = Date(timeIntervalSinceNow: idleTimeout / .seconds(1))
            var hasTime = true
            while true {
                if let work = interactive.popFirst() ?? background.popFirst() {
                    // A slice keeps its popped elements, and all that they captured, alive.
                    if interactive.isEmpty { interactive = [] }
                    if background.isEmpty { background = [] }
                    return work
                }
                guard hasTime, onRetired.isEmpty else {
                    serving -= 1
                    return nil
                }
                idle += 1
                hasTime = condition.wait(until: deadline)
                idle -= 1
            }
        }
    }

    private func leave() -> [@Sendable () -> Void] {
        condition.withLock {
            alive -= 1
            guard alive == 0 else { return [] }
            defer { onRetired = [] }
            return onRetired
        }
    }
}
