import Glibc

/// Takes the terminal over, and gives it back, also when the process crashes. Only SIGKILL cannot be answered.
enum TerminalMode {
    /// The alternate screen, with no wrapping at the edge, and with pasted text marked as such.
    private static let entering: StaticString = "\u{1B}[?1049h\u{1B}[?7l\u{1B}[?2004h"
    private static let leaving: StaticString = "\u{1B}[0m\u{1B}[?2004l\u{1B}[?7h\u{1B}[?25h\u{1B}[?1049l"
    private static let fatalSignals = [
        SIGABRT, SIGALRM, SIGBUS, SIGFPE, SIGILL, SIGQUIT, SIGSEGV, SIGSYS, SIGTRAP, SIGUSR1, SIGUSR2,
        SIGXCPU,
    ]

    /// A signal's handler can take no lock. Nothing else writes this but the main actor.
    private nonisolated(unsafe) static var original: (settings: termios, errors: Int32)?

    static var isEntered: Bool { original != nil }

    @MainActor
    static func enter() {
        if original == nil {
            var settings = termios()
            tcgetattr(STDIN_FILENO, &settings)
            original = (settings, fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 3))
            for number in fatalSignals { signal(number, leaveAndDie) }
        }
        guard var raw = original?.settings else { return }
        // Ctrl-C and Ctrl-Z stay signals, so they work however busy the program is.
        raw.c_lflag &= ~tcflag_t(ECHO | ICANON | IEXTEN)
        raw.c_iflag &= ~tcflag_t(IXON | ICRNL)
        tcsetattr(STDIN_FILENO, TCSADRAIN, &raw)
        // Sound libraries print their complaints, which would land in the middle of the screen.
        let nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC)
        dup2(nowhere, STDERR_FILENO)
        close(nowhere)
        send(entering)
    }

    /// Safe in a signal's handler.
    static func leave() {
        guard var settings = original?.settings, let errors = original?.errors else { return }
        original = nil
        send(leaving)
        tcsetattr(STDIN_FILENO, TCSAFLUSH, &settings)
        dup2(errors, STDERR_FILENO)
        close(errors)
    }

    private static func send(_ sequence: StaticString) {
        _ = write(STDOUT_FILENO, sequence.utf8Start, sequence.utf8CodeUnitCount)
    }
}

private func leaveAndDie(of number: Int32) {
    TerminalMode.leave()
    signal(number, SIG_DFL)
    raise(number)
}
