/// Where the server says what its owner may want to know. Never give it a secret.
public struct Log: Sendable {
    /// From the most talkative to the least.
    public enum Level: String, CaseIterable, Sendable {
        /// Every request.
        case debug
        case info
        /// Something was left out, or will need the owner.
        case warning
        /// Something has failed.
        case error

        /// As syslog numbers them.
        fileprivate var priority: Int {
            switch self {
            case .debug: 7
            case .info: 6
            case .warning: 4
            case .error: 3
            }
        }
    }

    private let level: Level
    private let isJournal: Bool
    private let write: @Sendable (String) -> Void

    /// - Parameter isJournal: Whether systemd reads it, which takes each line's level from a number before it.
    public init(level: Level = .info, isJournal: Bool = false, write: @escaping @Sendable (String) -> Void) {
        self.level = level
        self.isJournal = isJournal
        self.write = write
    }

    public func debug(_ message: @autoclosure () -> String) { say(.debug, message) }
    public func info(_ message: @autoclosure () -> String) { say(.info, message) }
    public func warning(_ message: @autoclosure () -> String) { say(.warning, message) }
    public func error(_ message: @autoclosure () -> String) { say(.error, message) }

    private func say(_ own: Level, _ message: () -> String) {
        guard own.priority <= level.priority else { return }
        write((isJournal ? "<\(own.priority)>" : "") + (own == .info ? "" : "\(own.rawValue): ") + message())
    }
}
