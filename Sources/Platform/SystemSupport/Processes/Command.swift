import CLinux
import Glibc

/// A program and its arguments. No shell ever sees them.
public struct Command: Sendable {
    /// A path, or a name to look for in `PATH`.
    public let program: FilePath
    /// As paths, because a file's name need not be UTF-8.
    public let arguments: [FilePath]
    /// For a program that reports on its error output.
    public var joinsErrorsToOutput = false
    /// In the `background`, it yields the processor to every other program.
    public var urgency = Urgency.interactive
    /// Variables beyond the few that every child gets.
    public var variables: [String: String] = [:]

    public init(_ program: FilePath, _ arguments: [FilePath] = []) {
        self.program = program
        self.arguments = arguments
    }

    /// Runs the program to its end and returns what it printed. Blocks.
    @discardableResult
    public func run(by deadline: Deadline, outputLimit: Int) throws -> [UInt8] {
        try ChildProcess(self).finish(outputLimit: outputLimit, by: deadline)
    }

    /// The file that running a bare name would start, if `PATH` leads to one. Blocks.
    public func installedProgram() -> FileStatus? {
        let folders = getenv("PATH").map { String(cString: $0) } ?? "/bin:/usr/bin"
        return folders.split(separator: ":").lazy
            .compactMap { try? (FilePath(String($0)) / program).status() }.first { $0.kind == .file }
    }

    /// Only what a program needs to start: the server's own environment may hold a password.
    private var environment: [FilePath] {
        let inherited = ["PATH", "LD_LIBRARY_PATH", "LD_PRELOAD", "LIBDISPATCH_LOG"].compactMap {
            (name: String) in
            getenv(name).map { FilePath("\(name)=\(String(cString: $0))") }
        }
        return inherited + ["SWIFT_BACKTRACE=enable=no"] + variables.map { "\($0.key)=\($0.value)" }
    }

    func spawn(inputAndOutput: Int32, errors: Int32) throws(ProcessError) -> pid_t {
        var actions = posix_spawn_file_actions_t()
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        posix_spawn_file_actions_adddup2(&actions, inputAndOutput, STDIN_FILENO)
        posix_spawn_file_actions_adddup2(&actions, inputAndOutput, STDOUT_FILENO)
        posix_spawn_file_actions_adddup2(
            &actions, joinsErrorsToOutput ? inputAndOutput : errors, STDERR_FILENO)
        earshot_spawn_close_from(&actions, STDERR_FILENO + 1)

        // Default signal handling, and a group of its own, so that Ctrl-C reaches only the server.
        var attributes = posix_spawnattr_t()
        posix_spawnattr_init(&attributes)
        defer { posix_spawnattr_destroy(&attributes) }
        var signals = sigset_t()
        sigemptyset(&signals)
        posix_spawnattr_setsigmask(&attributes, &signals)
        sigfillset(&signals)
        posix_spawnattr_setsigdefault(&attributes, &signals)
        posix_spawnattr_setflags(
            &attributes, Int16(POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETPGROUP))

        let words = ([program] + arguments).map { $0.withCString { strdup($0) } }
        let settings = environment.map { $0.withCString { strdup($0) } }
        defer {
            for text in words + settings { free(text) }
        }

        var id: pid_t = 0
        let code = program.withCString {
            posix_spawnp(&id, $0, &actions, &attributes, words + [nil], settings + [nil])
        }
        guard code == 0 else { throw .cannotStart(program, SystemError(code)) }
        // If this fails, the child has ended already or merely runs sooner.
        if urgency == .background { setpriority(__priority_which_t(PRIO_PGRP.rawValue), id_t(id), 19) }
        return id
    }
}

/// When to stop waiting for a child process.
public struct Deadline: Sendable {
    private let instant: ContinuousClock.Instant
    private let cancellation: Cancellation

    public init(after duration: Duration, or cancellation: Cancellation = Cancellation()) {
        self.instant = .now + duration
        self.cancellation = cancellation
    }

    func check() throws {
        try cancellation.check()
        guard .now < instant else { throw ProcessError.timedOut }
    }
}
