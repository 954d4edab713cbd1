import EarshotModel

/// An operation that the server has not yet confirmed.
public struct PendingOperation: Equatable, Sendable {
    static let version = 1

    public let operation: ListenerOperation
    /// Those of the entries that it adds, so that they can be shown meanwhile.
    let items: [Item]
}
