import CLinux
import Dispatch
import Glibc

/// What this process can ask of the system about itself.
public enum CurrentProcess {
    /// Leads to the running program even after an upgrade has replaced its file.
    public static let executable: FilePath = "/proc/self/exe"

    /// Yields the number of each SIGTERM or SIGINT, which from now on no longer end the process.
    public static func stopRequests() -> AsyncStream<Int32> {
        AsyncStream { continuation in
            // Dispatch sources are safe to share, but are not marked so on Linux.
            nonisolated(unsafe) let sources = [SIGTERM, SIGINT].map { number in
                signal(number, SIG_IGN)
                let source = DispatchSource.makeSignalSource(signal: number)
                source.setEventHandler { continuation.yield(number) }
                source.activate()
                return source
            }
            continuation.onTermination = { _ in
                for source in sources { source.cancel() }
            }
        }
    }

    /// Survives closed pipes, keeps new files private, and allows as many open files as the system will.
    public static func prepareToServe() {
        signal(SIGPIPE, SIG_IGN)
        umask(0o077)
        var limit = rlimit()
        guard getrlimit(Int32(RLIMIT_NOFILE.rawValue), &limit) == 0 else { return }
        limit.rlim_cur = limit.rlim_max
        setrlimit(Int32(RLIMIT_NOFILE.rawValue), &limit)
    }

    /// Makes allocations fail beyond `bytes`, and leaves no core file if that ends in a crash.
    public static func limitMemory(to bytes: Int) {
        var memory = rlimit(rlim_cur: rlim_t(bytes), rlim_max: rlim_t(bytes))
        setrlimit(Int32(RLIMIT_DATA.rawValue), &memory)
        var none = rlimit(rlim_cur: 0, rlim_max: 0)
        setrlimit(Int32(RLIMIT_CORE.rawValue), &none)
    }

    /// Lets the server's requests go first when the processor is short.
    public static func yieldToOthers() {
        nice(5)
    }

    /// Gives what has been freed back to the system, now and then, until the task is cancelled. The allocator would
    /// keep it, and a scan frees as much as a large library needs.
    public static func keepReturningMemory() async throws {
        while true {
            try await Task.sleep(for: .seconds(10))
            malloc_trim(0)
        }
    }

    /// Runs another program in place of this one. It returns only if that fails, with the reason.
    public static func become(_ program: FilePath, arguments: [String]) -> SystemError {
        // The program would inherit the mask of this thread, on which Dispatch may have blocked every signal.
        var none = sigset_t()
        sigemptyset(&none)
        pthread_sigmask(SIG_SETMASK, &none, nil)
        let words = [program.withCString { strdup($0) }] + arguments.map { strdup($0) } + [nil]
        return program.withCString {
            execv($0, words)
            return .last
        }
    }

    public static func exit(status: Int32) -> Never {
        // Exit handlers would tear down libraries under threads that still use them.
        _exit(status)
    }
}
