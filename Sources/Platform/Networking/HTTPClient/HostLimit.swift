/// Limits how much work runs at once, for each host and in all, so that a slow host holds up only its own.
///
/// A host is a scheme, a name and a port. Work that has to wait starts in the order of arrival.
public actor HostLimit {
    private struct Waiter {
        let ticket: Int
        let host: String
        let turn: CheckedContinuation<Void, any Error>
    }

    private let perHost: Int
    private let total: Int
    private var running: [String: Int] = [:]
    private var runningCount = 0
    private var waiting: [Waiter] = []
    private var lastTicket = 0

    public init(perHost: Int, total: Int) {
        self.perHost = perHost
        self.total = total
    }

    /// A caller that is cancelled stops waiting at once. One still waiting at the deadline gets `FetchError.timedOut`.
    public nonisolated func run<Value: Sendable>(
        for address: WebAddress, startingBy deadline: ContinuousClock.Instant? = nil,
        _ work: @Sendable () async throws -> Value
    ) async throws -> Value {
        let host = address.origin.lowercased()
        try await enter(host, by: deadline)
        do {
            let value = try await work()
            await leave(host)
            return value
        } catch {
            await leave(host)
            throw error
        }
    }

    private func enter(_ host: String, by deadline: ContinuousClock.Instant?) async throws {
        try Task.checkCancellation()
        guard !hasRoom(for: host) else { return admit(host) }
        lastTicket += 1
        let ticket = lastTicket
        let timer = deadline.map { deadline in
            Task {
                try await Task.sleep(until: deadline)
                dismiss(ticket, with: FetchError.timedOut)
            }
        }
        defer { timer?.cancel() }
        try await withTaskCancellationHandler {
            try await withCheckedThrowingContinuation {
                waiting.append(Waiter(ticket: ticket, host: host, turn: $0))
            }
        } onCancel: {
            Task { await self.dismiss(ticket, with: CancellationError()) }
        }
    }

    private func leave(_ host: String) {
        let remaining = running[host, default: 1] - 1
        running[host] = remaining > 0 ? remaining : nil
        runningCount -= 1
        guard let place = waiting.firstIndex(where: { hasRoom(for: $0.host) }) else { return }
        let next = waiting.remove(at: place)
        admit(next.host)
        next.turn.resume()
    }

    private func hasRoom(for host: String) -> Bool {
        runningCount < total && running[host, default: 0] < perHost
    }

    private func admit(_ host: String) {
        running[host, default: 0] += 1
        runningCount += 1
    }

    private func dismiss(_ ticket: Int, with error: any Error) {
        guard let place = waiting.firstIndex(where: { $0.ticket == ticket }) else { return }
        waiting.remove(at: place).turn.resume(throwing: error)
    }
}
