import EarshotKit
import Observation
import SystemSupport
import TerminalUI

/// `earshot play`: the full screen for a person, and a line for each track for a script.
@MainActor
struct PlayCommand {
    /// A line of `--json`.
    private struct Line: Encodable, Equatable {
        let status: String
        let item: Item
    }

    let options: Options
    let terminal: Terminal

    func run() async throws {
        let isForPerson = FullScreen.isAvailable && !options.printsJSON
        guard isForPerson || !options.text.isEmpty else {
            throw UsageError(
                "the player needs a terminal. In a script, specify what to play, for example: earshot play yueguang"
            )
        }
        let session = try await AccountCommands(options: options, terminal: terminal).session()
        let output = try MPVOutput(device: options.audioDevice)
        let network = FixedNetwork(options.isMetered ? .mobile : .wifi)
        try await Listening(session, output: output, controls: MPRIS(), network: network).use { listening in
            if !options.text.isEmpty {
                let items = try await listening.bestMatch(for: options.text, in: options.scope).items
                listening.send(.player(.playInOrder(items)))
                if listening.notices.trouble == .notOnDevice { throw TransferFault.offline }
            }
            if isForPerson {
                await PlayerScreen(listening, output: output).run()
            } else {
                try await narrate(listening, output: output)
            }
        }
    }

    /// Until the queue has ended.
    private func narrate(_ listening: Listening, output: MPVOutput) async throws {
        var last: (entry: EntryID?, line: Line)?
        var complained: PlaybackFailure?
        for await (player, entry) in Observations({ (listening.player, listening.queue.current?.id) }) {
            if output.hasNoDevice { throw CommandError.noDevice }
            if let failure = player.failure {
                // Two failures may be alike, so one also counts as new if its entry has never played.
                if !player.status.wantsSound, failure != complained || entry != last?.entry {
                    throw CommandError(failure.explanation)
                }
                if failure != complained { terminal.report(failure.explanation.printable) }
                complained = failure
            }
            guard let item = player.item, player.status.wantsSound || !output.hasFinished else { return }
            let line = Line(status: player.status.rawValue, item: item)
            guard player.status != .loading, entry != last?.entry || line.status != last?.line.status else {
                continue
            }
            if options.printsJSON {
                try terminal.print(json: line)
            } else if entry != last?.entry {
                terminal.print(
                    [item.title, item.artist ?? "", item.album ?? ""].map(\.printable).joined(separator: "\t")
                )
            }
            last = (entry, line)
        }
    }
}
