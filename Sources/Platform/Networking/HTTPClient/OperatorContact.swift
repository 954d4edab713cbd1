import Synchronization

/// How another server's operator can reach this one's: an e-mail address or a URL. It may change at any time.
public final class OperatorContact: Sendable {
    private let storage = Mutex<String?>(nil)

    public var text: String? {
        get { storage.withLock { $0 } }
        set { storage.withLock { $0 = newValue } }
    }
}
