import EarshotModel

/// Stored items whose `OfflineData` an edit has outdated. They are saved again one at a time.
struct OfflineDataUpdates: Sendable {
    private var waiting: [ItemID: Item] = [:]
    private var saving: Item?
    private var hasFailed = false

    mutating func add(_ item: Item) {
        waiting[item.id] = item
    }

    /// The item to save now, if any.
    mutating func next() -> Item? {
        guard saving == nil, !hasFailed else { return nil }
        saving = waiting.popFirst()?.value
        return saving
    }

    /// After a failure, the rest wait for `tryAgain`.
    mutating func settle(isDone: Bool) {
        if !isDone, let saving, waiting[saving.id] == nil { add(saving) }
        saving = nil
        hasFailed = !isDone
    }

    mutating func tryAgain() {
        hasFailed = false
    }
}
