import Glibc
import Synchronization

/// The process's output: results on standard output, and messages on standard error under a status line.
public final class Terminal: Sendable {
    /// Whether a person is watching standard error, so that a line can be redrawn.
    public let isInteractive = isatty(STDERR_FILENO) == 1
    /// Whether standard input is typed by a person.
    public let hasKeyboard = isatty(STDIN_FILENO) == 1
    private let status = Mutex("")

    private static let controlC: UInt8 = 3
    /// The longest line that Linux lets a person type.
    private static let lineByteLimit = 4096
    private static let eraseLine = "\r\u{1B}[K"

    public init() {}

    /// The width in characters.
    public var columns: Int {
        var size = winsize()
        guard ioctl(STDERR_FILENO, UInt(TIOCGWINSZ), &size) == 0, size.ws_col > 0 else { return 80 }
        return Int(size.ws_col)
    }

    /// Writes the program's own text to standard output, as it is.
    public func print(_ text: String) {
        writeAboveStatus(text, to: STDOUT_FILENO)
    }

    /// Writes one line to standard error. Control characters, as a file's name may hold, are made harmless.
    public func report(_ line: String) {
        let scalars = line.unicodeScalars.map { $0.properties.generalCategory == .control ? "\u{FFFD}" : $0 }
        writeAboveStatus(String(String.UnicodeScalarView(scalars)), to: STDERR_FILENO)
    }

    /// Replaces the status line, which only an interactive terminal has. An empty one removes it.
    public func setStatus(_ line: String) {
        guard isInteractive else { return }
        status.withLock { status in
            status = String(line.prefix(columns - 1))
            Self.write(Self.eraseLine + status, to: STDERR_FILENO)
        }
    }

    /// One line of standard input, or `nil` if there is none. Blocks.
    public func ask(_ prompt: String) -> String? {
        Self.write(prompt, to: STDERR_FILENO)
        return readLine()
    }

    /// One line of standard input, which is not shown as it is typed. `nil` if there is none. Blocks.
    public func readSecret(prompt: String) -> String? {
        var usual = termios()
        guard hasKeyboard, tcgetattr(STDIN_FILENO, &usual) == 0 else { return readLine() }
        // Ctrl-C only ends the line, so that the echo is back before its signal is raised.
        var quiet = usual
        quiet.c_lflag &= ~tcflag_t(ECHO | ISIG)
        withUnsafeMutableBytes(of: &quiet.c_cc) { $0[Int(VEOL)] = Self.controlC }
        tcsetattr(STDIN_FILENO, TCSANOW, &quiet)
        Self.write(prompt, to: STDERR_FILENO)
        var line = [UInt8](repeating: 0, count: Self.lineByteLimit)
        let count = read(STDIN_FILENO, &line, line.count)
        tcsetattr(STDIN_FILENO, TCSANOW, &usual)
        Self.write("\n", to: STDERR_FILENO)
        guard count > 0 else { return nil }
        guard line[count - 1] != Self.controlC else {
            kill(getpid(), SIGINT)
            return nil
        }
        return String(decoding: line[..<count].prefix { $0 != UInt8(ascii: "\n") }, as: UTF8.self)
    }

    private func writeAboveStatus(_ text: String, to descriptor: Int32) {
        status.withLock { status in
            if !status.isEmpty { Self.write(Self.eraseLine, to: STDERR_FILENO) }
            Self.write(text + "\n", to: descriptor)
            Self.write(status, to: STDERR_FILENO)
        }
    }

    private static func write(_ text: String, to descriptor: Int32) {
        var rest = Array(text.utf8)[...]
        while !rest.isEmpty {
            let count = rest.withUnsafeBytes { Glibc.write(descriptor, $0.baseAddress, $0.count) }
            guard count >= 0 || errno == EINTR else { return }
            rest = rest.dropFirst(max(count, 0))
        }
    }
}
