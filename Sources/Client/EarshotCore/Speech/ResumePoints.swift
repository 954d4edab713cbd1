import EarshotModel

/// How far the listener is in each spoken item: what the server has, with this device's waiting reports over it.
struct ResumePoints: Sendable {
    /// At most one for each item, the latest first.
    private(set) var all: [ResumePoint] = []
    /// Until the server's have been read, an item with no point may well have been heard.
    private(set) var areKnown = false

    subscript(item: ItemID) -> ResumePoint? {
        all.first { $0.item == item }
    }

    /// The server sends them in the same order.
    mutating func replace(with saved: [ResumePoint], pending: [PendingOperation]) {
        all = saved
        areKnown = true
        for waiting in pending { apply(waiting.operation) }
    }

    /// Does what the server will do.
    mutating func apply(_ operation: ListenerOperation) {
        guard case .reached(let item, let position, let isHeard) = operation.change,
            operation.madeAt >= self[item]?.changedAt ?? .min
        else { return }
        all.removeAll { $0.item == item }
        all.insert(
            ResumePoint(item: item, position: position, isHeard: isHeard, changedAt: operation.madeAt),
            at: all.firstIndex { $0.changedAt <= operation.madeAt } ?? all.count)
    }

    /// A report counts as later than the point that it builds on, even if this device's clock is behind.
    func timeOfReport(on item: ItemID, at now: Timestamp) -> Timestamp {
        max(now, (self[item]?.changedAt ?? 0).clamped(to: Listener.times) + 1)
    }

    func start(of item: Item) -> Milliseconds {
        guard item.is(.spoken), let position = self[item.id]?.position else { return 0 }
        // It may have been made again, and shorter. A feed's length says too little for that.
        return !item.is(.relayed) && item.isAsGoodAsOver(at: position) ? 0 : position
    }

    /// Those of them that have not been heard, in their order.
    func unheard(among items: [Item]) -> [Item] {
        let heard = Set(all.filter { $0.isHeard }.map { $0.item })
        return items.filter { !heard.contains($0.id) }
    }
}

extension Item {
    private static let longestFarewell: Milliseconds = 10_000

    /// Whoever stops during the goodbyes has heard it.
    func isAsGoodAsOver(at position: Milliseconds) -> Bool {
        length > 0 && position >= length - min(Self.longestFarewell, length / 50)
    }
}
