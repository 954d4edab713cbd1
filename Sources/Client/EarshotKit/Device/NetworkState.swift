/// Says whether the network costs the listener money.
@MainActor
public protocol NetworkState: AnyObject {
    /// Called once. Report at once, and whenever the device changes networks. With `nil`, the server is asked.
    func connect(report: @escaping @MainActor (NetworkKind?) -> Void)
}

/// A network that stays of one kind, such as a desktop's.
@MainActor
public final class FixedNetwork: NetworkState {
    private let kind: NetworkKind

    public init(_ kind: NetworkKind) {
        self.kind = kind
    }

    public func connect(report: @escaping @MainActor (NetworkKind?) -> Void) {
        report(kind)
    }
}
