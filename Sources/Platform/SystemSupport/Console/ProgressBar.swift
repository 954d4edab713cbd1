import Synchronization

/// Shows progress on a terminal's status line, however often it is told of it.
public final class ProgressBar: Sendable {
    private static let width = 24
    private static let redrawInterval = Duration.milliseconds(80)

    private let label: String
    private let terminal: Terminal
    private let nextRedraw = Mutex(ContinuousClock.now)

    public init(label: String, terminal: Terminal) {
        self.label = label
        self.terminal = terminal
    }

    public func show(done: Int, total: Int) {
        let isDue = nextRedraw.withLock { next in
            guard next <= .now else { return false }
            next = .now + Self.redrawInterval
            return true
        }
        guard isDue else { return }
        let filled = total > 0 ? min(done, total) * Self.width / total : 0
        let bar = String(repeating: "█", count: filled) + String(repeating: "░", count: Self.width - filled)
        terminal.setStatus("\(label) \(bar) \(done)/\(total)")
    }

    public func remove() {
        terminal.setStatus("")
    }
}
