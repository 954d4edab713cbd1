import EarshotKit
import Foundation
import PlayerCommands
import SystemSupport
import TerminalUI

/// `earshot play` and its fellow commands.
@main @MainActor
enum EarshotPlay {
    static func main() async {
        let terminal = Terminal()
        // Ctrl-C must end a prompt for a password, which no cancellation reaches.
        let signals =
            CommandLine.arguments.dropFirst().first == PlayerCommand.login.rawValue
            ? nil : CurrentProcess.stopRequests()
        let work = Task { try await perform(Array(CommandLine.arguments.dropFirst()), on: terminal) }
        var stopStatus: Int32 = 0
        Task {
            guard let signals else { return }
            for await signal in signals {
                stopStatus = 128 + signal
                work.cancel()
            }
        }
        do {
            try await work.value
            CurrentProcess.exit(status: stopStatus)
        } catch {
            terminal.setStatus("")
            if stopStatus != 0 { CurrentProcess.exit(status: stopStatus) }
            terminal.report("earshot: \(error.explanation)".printable)
            CurrentProcess.exit(status: error is UsageError ? 2 : 1)
        }
    }

    private static func perform(_ arguments: [String], on terminal: Terminal) async throws {
        let words = arguments.drop { $0 == "help" }
        let named = words.first.flatMap(PlayerCommand.init)
        let command = named ?? .play
        if words.count < arguments.count
            || words.prefix(while: { $0 != "--" }).contains(where: ["-h", "--help"].contains)
        {
            return terminal.print(command.help)
        }
        let values = try FlagValues(
            Array(words.dropFirst(named == nil ? 0 : 1)), of: command,
            environment: ProcessInfo.processInfo.environment)
        let options = try Options(values, of: command)
        switch command {
        case .play: try await PlayCommand(options: options, terminal: terminal).run()
        case .search: try await SearchCommand(options: options, terminal: terminal).run()
        case .download: try await DownloadCommand(options: options, terminal: terminal).run()
        case .login: try await AccountCommands(options: options, terminal: terminal).signIn()
        case .logout: try await AccountCommands(options: options, terminal: terminal).signOut()
        }
    }
}
