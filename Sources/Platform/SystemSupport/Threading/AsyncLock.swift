/// Lets one piece of asynchronous work through at a time, in the order of arrival.
public actor AsyncLock {
    private var isTaken = false
    private var waiting: [(ticket: Int, turn: CheckedContinuation<Void, any Error>)] = []
    private var lastTicket = 0

    public init() {}

    /// A caller that is cancelled leaves the line at once.
    public func withLock<Value: Sendable>(_ work: @Sendable () async throws -> Value) async throws -> Value {
        if isTaken { try await waitForTurn() }
        isTaken = true
        defer {
            if waiting.isEmpty { isTaken = false } else { waiting.removeFirst().turn.resume() }
        }
        return try await work()
    }

    private func waitForTurn() async throws {
        lastTicket += 1
        let ticket = lastTicket
        try await withTaskCancellationHandler {
            try await withCheckedThrowingContinuation { waiting.append((ticket, $0)) }
        } onCancel: {
            Task { await self.leave(ticket) }
        }
    }

    private func leave(_ ticket: Int) {
        guard let place = waiting.firstIndex(where: { $0.ticket == ticket }) else { return }
        waiting.remove(at: place).turn.resume(throwing: CancellationError())
    }
}
