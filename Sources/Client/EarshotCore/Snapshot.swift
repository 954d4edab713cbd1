import EarshotModel

/// What a device keeps, so that the next launch carries on where this one stopped.
public struct Snapshot: Equatable, Sendable {
    /// The number of the stored form. One with a higher number is refused, not misread.
    static let version = 1

    public let entries: [Queue.Entry]
    public let current: EntryID
    public let position: Milliseconds
}
