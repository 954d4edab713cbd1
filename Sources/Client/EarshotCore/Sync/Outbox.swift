import EarshotModel

/// Holds the listener's operations until the server has them, and sends them in order, a batch at a time.
///
/// The server ignores one that it has seen, so a lost reply or a second tab does no harm.
public struct Outbox: Sendable {
    public enum Event: Sendable {
        case restore(_ operations: [PendingOperation])
        /// The server has dealt with the batch. It did not apply those in `refused`.
        case delivered(refused: [OperationID], for: RequestToken)
        case failed(_ token: RequestToken)
    }

    public enum Effect: Equatable, Sendable {
        /// Keep it for `restore`, under its id.
        case keep(_ pending: PendingOperation)
        case forget(_ ids: [OperationID])
        /// Answer with `delivered` or `failed`.
        case send(_ operations: [ListenerOperation], for: RequestToken)
    }

    /// The most entries that one request names, so that it gets through on a poor connection.
    static let entriesPerRequest = 1000

    public private(set) var pending: [PendingOperation] = []
    private(set) var backoff = Backoff()
    private var flight: (token: RequestToken, operations: [OperationID])?
    private var lastToken: RequestToken = 0
    private var seed: SeededGenerator

    init(seed: Int64 = 0) {
        self.seed = SeededGenerator(seed)
    }

    mutating func add(_ change: Change, showing items: [Item] = [], at now: Timestamp) -> PendingOperation {
        // Storage gives them back in any order, so their times must differ.
        let time = max(now, min(pending.last?.operation.madeAt ?? 0, .max - 1) + 1)
        let new = PendingOperation(
            operation: ListenerOperation(id: seed.makeID(), madeAt: time, change: change), items: items)
        pending.append(new)
        return new
    }

    /// Takes out the reports on an item that are still waiting, since a newer one says all that they did.
    mutating func withdrawPositions(in item: ItemID) -> [OperationID] {
        let outdated = pending.map { $0.operation }.filter { operation in
            guard case .reached(item, _, _) = operation.change else { return false }
            return flight?.operations.contains(operation.id) != true
        }
        let ids = outdated.map { $0.id }
        pending.removeAll { ids.contains($0.operation.id) }
        return ids
    }

    /// Returns the operations that the event has settled, whether the server took them or not.
    mutating func handle(_ event: Event, at now: Timestamp) -> [PendingOperation] {
        switch event {
        case .restore(let saved):
            let known = Set(pending.map { $0.operation.id })
            let unknown = saved.filter { !known.contains($0.operation.id) }
            pending = unknown.ordered { $0.operation.madeAt < $1.operation.madeAt } + pending
        case .delivered(_, let token) where token == flight?.token:
            let sent = Set(flight?.operations ?? [])
            let settled = pending.filter { sent.contains($0.operation.id) }
            pending.removeAll { sent.contains($0.operation.id) }
            flight = nil
            backoff = Backoff()
            return settled
        case .failed(let token) where token == flight?.token:
            flight = nil
            backoff.fail(at: now)
        case .delivered, .failed:
            break
        }
        return []
    }

    mutating func noteConnection() {
        backoff = Backoff()
    }

    mutating func sendIfDue(at now: Timestamp) -> [Effect] {
        guard backoff.allowsAttempt(at: now), flight == nil, let first = pending.first else { return [] }
        var room = Self.entriesPerRequest - first.operation.change.entryCount
        let more = pending.dropFirst().prefix(ListenerOperation.batchLimit - 1).prefix {
            room -= $0.operation.change.entryCount
            return room >= 0
        }
        let batch = ([first] + more).map { $0.operation }
        lastToken += 1
        flight = (lastToken, batch.map { $0.id })
        return [.send(batch, for: lastToken)]
    }
}
