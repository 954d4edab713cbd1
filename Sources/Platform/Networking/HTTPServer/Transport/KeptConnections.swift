import Synchronization

/// The connections that may stay open for another request.
///
/// libmicrohttpd clears all of a connection's memory between two requests, which makes the system provide all of it.
/// That memory is large, for the sake of a few long requests, so only this many connections at a time are kept.
final class KeptConnections: Sendable {
    static let limit = 96

    private let handles = Mutex<Set<Int>>([])

    /// Whether the connection is one of them, or there is room for it.
    func admit(_ connection: ClientConnection) -> Bool {
        let handle = Int(bitPattern: connection.handle)
        return handles.withLock { handles in
            if handles.count < Self.limit { handles.insert(handle) }
            return handles.contains(handle)
        }
    }

    func remove(_ connection: ClientConnection) {
        handles.withLock { _ = $0.remove(Int(bitPattern: connection.handle)) }
    }
}
