import EarshotModel

/// What is kept together with the queue's entries. Those can be megabytes, and are saved only when they change.
public struct QueueSnapshot: Equatable, Sendable {
    static let version = 1

    let lastList: [EntryID]
    let unshuffled: [EntryID]?
    /// For when the separate one is about another tab's queue.
    let bookmark: Bookmark
    var requested: [EntryID]?
}

/// The place in the queue, which is saved every few seconds.
public struct Bookmark: Equatable, Sendable {
    static let version = 1

    public let place: QueuePlace?
    public let time: Timestamp
}
