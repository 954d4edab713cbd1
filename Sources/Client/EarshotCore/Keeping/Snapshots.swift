import EarshotModel

// What a device keeps between launches. Each has the number of its stored form, and one with a higher number
// is refused, not misread.

/// What is kept together with the queue's entries. Those can be megabytes, and are saved only when they change.
public struct QueueSnapshot: Equatable, Sendable {
    static let version = 1

    let lastList: [EntryID]
    let unshuffled: [EntryID]?
    /// For when the separate one is about another tab's queue.
    let bookmark: Bookmark
}

/// The place in the queue, which is saved every few seconds.
public struct Bookmark: Equatable, Sendable {
    static let version = 1

    public let place: QueuePlace?
    public let time: Timestamp
}

/// What belongs to this device.
public struct Preferences: Equatable, Sendable {
    static let version = 1

    let device: DeviceID
    let volume: Int
    let evensOutLoudness: Bool
    let repeatMode: Queue.Repeat
    /// The server's time of the last offer to carry on that the listener turned down.
    let declinedOffer: Timestamp?
    // codec: default if missing
    var speech = SpeechSettings()
    let correctionsSeen: Int64?
    let radio: RadioSeed?
}

/// An operation that the server has not yet confirmed.
public struct PendingOperation: Equatable, Sendable {
    static let version = 1

    public let operation: ListenerOperation
    /// Those of the entries that it adds, so that they can be shown meanwhile.
    let items: [Item]
}
