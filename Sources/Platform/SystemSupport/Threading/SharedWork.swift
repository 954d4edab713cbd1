/// Does a piece of work once, however many callers ask for it at the same time.
///
/// The work is cancelled when its last caller has given up.
public actor SharedWork<Key: Hashable & Sendable> {
    private struct Flight {
        let task: Task<Void, any Error>
        var callers = 0
    }

    private var flights: [Key: Flight] = [:]

    public init() {}

    public func run(_ key: Key, _ work: @escaping @Sendable () async throws -> Void) async throws {
        var flight = flights[key] ?? Flight(task: Task(operation: work))
        flight.callers += 1
        flights[key] = flight

        let task = flight.task
        defer {
            if flights[key]?.task == task { flights[key] = nil }
        }
        try await withTaskCancellationHandler {
            try await task.value
        } onCancel: {
            Task { await self.abandon(task, for: key) }
        }
    }

    private func abandon(_ task: Task<Void, any Error>, for key: Key) {
        guard var flight = flights[key], flight.task == task else { return }
        flight.callers -= 1
        flights[key] = flight.callers > 0 ? flight : nil
        if flight.callers == 0 { task.cancel() }
    }
}
