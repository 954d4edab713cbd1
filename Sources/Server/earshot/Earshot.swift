import Database
import Documents
import EarshotAPI
import Foundation
import Media
import Synchronization
import SystemSupport

/// The `earshot` command.
@main
enum Earshot {
    /// How long a stop may take before the process ends regardless, as when a network mount hangs.
    private static let stopPatience = Duration.seconds(8)

    static func main() async {
        let terminal = Terminal()
        let status: Int32
        do {
            let invocation = try Invocation(
                arguments: CommandLine.arguments.dropFirst(), environment: ProcessInfo.processInfo.environment
            )
            status = try await perform(invocation, on: terminal)
        } catch {
            terminal.setStatus("")
            terminal.report("earshot: \(describe(error))")
            status = error is UsageError ? 2 : 1
        }
        CurrentProcess.exit(status: status)
    }

    private static func describe(_ error: any Error) -> String {
        switch error {
        case let error as APIError: error.message
        case DatabaseError.damaged:
            "\(error). Find the latest good backup with earshot doctor, and restore it with earshot restore."
        default: "\(error)"
        }
    }

    private static func perform(_ invocation: Invocation, on terminal: Terminal) async throws -> Int32 {
        switch invocation {
        case .help(let command):
            terminal.print(command?.help ?? Subcommand.overview)
        case .version:
            terminal.print("earshot \(API.version)")
        case .player:
            // It is a program of its own, so that a server never loads libmpv.
            try become(CurrentProcess.executable.resolved().parent / "earshot-play")
        case .readTags:
            try TagWorker.serve()
        case .readPage(let page):
            try PageWorker.read(page)
        case .podcast(let options):
            guard
                let signal = try await untilStopped({
                    try await PodcastCommand(options: options, terminal: terminal).run()
                })
            else { break }
            terminal.report("Stopped. Recorded lines are kept for the next run.")
            return 128 + signal
        case .have(let options):
            let verdict = Mutex(HaveCommand.Verdict.failed)
            _ = try await untilStopped {
                let reached = await HaveCommand(options: options, terminal: terminal).run()
                verdict.withLock { $0 = reached }
            }
            return verdict.withLock { $0.rawValue }
        case .user(let options):
            try await UserCommand(options: options, terminal: terminal).run()
        case .serve(let options):
            // Found now, since an upgrade may replace the file.
            let program = try CurrentProcess.executable.resolved()
            do {
                _ = try await untilStopped {
                    try await ServeCommand(options: options, terminal: terminal).run()
                }
            } catch let restart as ServeCommand.Restart {
                try become(program, adding: ["--port", "\(restart.port)"])
            }
        case .backup(let options):
            terminal.print(try await BackupCommands(data: options.data).backUp(to: options.folder))
        case .restore(let options):
            CurrentProcess.prepareToServe()
            terminal.print(try await BackupCommands(data: options.data).restore(from: options.folder))
        case .export(let options):
            terminal.print(try await BackupCommands(data: options.data).export(to: options.folder))
        case .import(let options):
            guard
                let signal = try await untilStopped({
                    try await ImportCommand(options: options, terminal: terminal).run()
                })
            else { break }
            terminal.report(
                "Stopped. If the import had begun, the server finishes it. Undo it under You > Import.")
            return 128 + signal
        case .doctor(let options):
            return try await Doctor(options: options, terminal: terminal).run() ? 0 : 1
        case .manual(let manual):
            terminal.print(manual.text)
        case .scan(let options):
            guard
                let signal = try await untilStopped({
                    try await ScanCommand(options: options, terminal: terminal).run()
                })
            else { break }
            terminal.report("Stopped. The next scan resumes from here.")
            return 128 + signal
        }
        return 0
    }

    /// Runs a program in place of this one, with the same arguments.
    private static func become(_ program: FilePath, adding more: [String] = []) throws(CommandFailure) {
        let cause = CurrentProcess.become(program, arguments: CommandLine.arguments.dropFirst() + more)
        throw CommandFailure(
            description:
                "this needs \(program), which failed to start: \(cause). In a checkout, run scripts/build.")
    }

    /// Runs `work`, cancelling it on SIGTERM or SIGINT. Returns the signal if one cut it short.
    private static func untilStopped(
        _ work: @escaping @Sendable () async throws -> Void
    ) async throws -> Int32? {
        CurrentProcess.prepareToServe()
        let signals = CurrentProcess.stopRequests()
        let task = Task(operation: work)
        let stop = Task {
            let signal = await signals.first { _ in true }
            task.cancel()
            Task {
                try await Task.sleep(for: stopPatience)
                CurrentProcess.exit(status: 1)
            }
            return signal
        }
        do {
            try await task.value
            return nil
        } catch is CancellationError {
            return await stop.value
        }
    }
}
