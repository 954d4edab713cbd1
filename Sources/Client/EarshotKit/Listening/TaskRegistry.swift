/// Work that is under way. Starting some under a name that is in use cancels the earlier.
@MainActor
final class TaskRegistry {
    enum Name: Hashable {
        case wakeTimer
        case events
        case diskNews
        case cover
        case reading(String)
        case transfer(RequestToken)
        /// What the server should hear before the app ends.
        case outbox, queueSync
        case other(Int)
    }

    private var running: [Name: (number: Int, task: Task<Void, Never>)] = [:]
    private var lastNumber = 0
    private var isClosed = false

    /// An error ends the work quietly, so work that owes the core an answer must catch its own.
    func start(_ name: Name? = nil, _ work: @escaping @MainActor () async throws -> Void) {
        guard !isClosed else { return }
        lastNumber += 1
        let name = name ?? .other(lastNumber)
        let number = lastNumber
        cancel(name)
        let task = Task {
            try? await work()
            if running[name]?.number == number { running[name] = nil }
        }
        running[name] = (number, task)
    }

    func isRunning(_ name: Name) -> Bool {
        running[name] != nil
    }

    func cancel(_ name: Name) {
        running.removeValue(forKey: name)?.task.cancel()
    }

    /// Cancels all, and starts no more.
    func close() {
        isClosed = true
        for name in running.keys { cancel(name) }
    }
}
