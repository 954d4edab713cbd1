import Dispatch
import Glibc

/// The whole terminal: keys come in, and canvases go out. Call `close()` to give it back.
@MainActor
public final class FullScreen {
    /// What the person at the terminal has done.
    public enum Input: Sendable {
        case key(Key)
        /// It has been resized, or brought back from the background.
        case needsDrawing
    }

    /// How long Escape waits to see whether it begins a sequence.
    private static let escapeDelay = Duration.milliseconds(40)

    /// Whether a person is typing at a terminal that can be drawn on.
    public static var isAvailable: Bool {
        isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1
            && getenv("TERM").map { String(cString: $0) } != "dumb"
    }

    /// It ends when the terminal hangs up.
    public let input: AsyncStream<Input>
    private let inputWriter: AsyncStream<Input>.Continuation
    private var sources: [any DispatchSourceProtocol] = []
    private var parser = KeyParser()
    private var escapeTimer: Task<Void, any Error>?
    private var shown: Canvas?

    public init() {
        (input, inputWriter) = AsyncStream.makeStream()
        TerminalMode.enter()
        follow(DispatchSource.makeReadSource(fileDescriptor: STDIN_FILENO, queue: .main)) { $0.readKeys() }
        follow(signal: SIGHUP) { $0.inputWriter.finish() }
        follow(signal: SIGWINCH) { $0.refresh() }
        follow(signal: SIGTSTP) { _ in
            TerminalMode.leave()
            kill(getpid(), SIGSTOP)
        }
        follow(signal: SIGCONT) {
            TerminalMode.enter()
            $0.refresh()
        }
    }

    /// Of the terminal's present size.
    public var blank: Canvas {
        var size = winsize()
        let isKnown = ioctl(STDOUT_FILENO, UInt(TIOCGWINSZ), &size) == 0 && size.ws_col > 0
        return Canvas(width: isKnown ? Int(size.ws_col) : 80, height: isKnown ? Int(size.ws_row) : 24)
    }

    public func show(_ canvas: Canvas) {
        guard TerminalMode.isEntered else { return }
        var rest = Array(canvas.update(from: shown).utf8)[...]
        shown = canvas
        while !rest.isEmpty {
            let count = rest.withUnsafeBytes { write(STDOUT_FILENO, $0.baseAddress, $0.count) }
            guard count >= 0 || errno == EINTR else { return }
            rest = rest.dropFirst(max(count, 0))
        }
    }

    /// Forgets what the terminal shows, and asks for all of it to be drawn again.
    public func refresh() {
        shown = nil
        inputWriter.yield(.needsDrawing)
    }

    public func close() {
        for source in sources { source.cancel() }
        inputWriter.finish()
        TerminalMode.leave()
    }

    private func follow(signal number: Int32, _ handle: @escaping @MainActor (FullScreen) -> Void) {
        signal(number, SIG_IGN)
        follow(DispatchSource.makeSignalSource(signal: number, queue: .main), handle)
    }

    private func follow(
        _ source: any DispatchSourceProtocol, _ handle: @escaping @MainActor (FullScreen) -> Void
    ) {
        source.setEventHandler { [weak self] in MainActor.assumeIsolated { self.map(handle) ?? () } }
        source.activate()
        sources.append(source)
    }

    private func readKeys() {
        // The shell may have taken what there was while this process was stopped.
        var waiting = pollfd(fd: STDIN_FILENO, events: Int16(POLLIN), revents: 0)
        guard poll(&waiting, 1, 0) > 0 else { return }
        var bytes = [UInt8](repeating: 0, count: 4096)
        let count = read(STDIN_FILENO, &bytes, bytes.count)
        guard count > 0 else { return count < 0 && errno == EINTR ? () : close() }
        escapeTimer?.cancel()
        for key in parser.take(bytes[..<count]) { inputWriter.yield(.key(key)) }
        guard parser.isUndecided else { return }
        escapeTimer = Task {
            try await Task.sleep(for: Self.escapeDelay)
            for key in parser.pause() { inputWriter.yield(.key(key)) }
        }
    }
}
