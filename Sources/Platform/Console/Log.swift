/// Where the server says what its owner may want to know. Never give it a secret.
public struct Log: Sendable {
    private let write: @Sendable (String) -> Void

    public init(write: @escaping @Sendable (String) -> Void) {
        self.write = write
    }

    public func info(_ message: String) {
        write(message)
    }

    public func warning(_ message: String) {
        write("warning: \(message)")
    }

    public func error(_ message: String) {
        write("error: \(message)")
    }
}
