import EarshotKit
import Observation
import SystemSupport
import TerminalUI

/// `earshot download`.
@MainActor
struct DownloadCommand {
    /// A line of `--json`.
    private struct Progress: Encodable, Equatable {
        let state: String
        let count: Int
        let doneCount: Int
        let percent: Int
    }

    /// How long it waits for a server that has gone away.
    private static let waitLimit = Duration.seconds(20)

    let options: Options
    let terminal: Terminal

    func run() async throws {
        let session = try await AccountCommands(options: options, terminal: terminal).session()
        try await Listening(session, network: FixedNetwork(.wifi)).use { listening in
            guard !options.text.isEmpty else {
                return try await follow(nil, named: "the downloads", in: listening)
            }
            let (hit, items) = try await listening.bestMatch(for: options.text, in: options.scope)
            guard items.contains(where: { $0.is(.cacheable) }) else {
                throw CommandError("\"\(hit.title)\" has nothing that can be downloaded.")
            }
            listening.download(items, as: ListID(rawValue: hit.id), at: options.quality)
            try await follow(ListID(rawValue: hit.id), named: "\"\(hit.title)\"", in: listening)
        }
    }

    private func follow(_ list: ListID?, named name: String, in listening: Listening) async throws {
        let bar = ProgressBar(label: "Downloading", terminal: terminal)
        var printed: Progress?
        var lastOnline = ContinuousClock.now
        while true {
            let storage = listening.storage
            guard let now = list == nil ? storage.overall : storage.lists.first(where: { $0.list == list })
            else {
                guard list == nil, !storage.hasOverflowed else { throw TransferFault.noRoom }
                return options.printsJSON ? () : terminal.report("All downloads are on this machine.")
            }
            let progress = Progress(
                state: now.state.rawValue, count: now.count, doneCount: now.doneCount, percent: now.percent)
            if options.printsJSON, progress != printed { try terminal.print(json: progress) }
            printed = progress
            if !options.printsJSON { bar.show(done: now.doneCount, total: now.count) }
            if now.state != .offline { lastOnline = .now }
            if listening.needsSignIn { throw CommandError.signedOut }
            if let fault = now.obstacle, now.state != .offline || lastOnline + Self.waitLimit < .now {
                throw CommandError(
                    "Couldn't finish \(name). \(fault.explanation) Run \"earshot download\" to resume.")
            }
            guard now.state != .done else { break }
            try await Task.sleep(for: .milliseconds(100))
        }
        bar.remove()
        if !options.printsJSON { terminal.report("Downloaded \(name).".printable) }
    }
}

extension DownloadProgress {
    /// Why it is not getting on.
    var obstacle: TransferFault? {
        switch state {
        case .done, .running, .waitingForWiFi: nil
        case .failed: fault ?? .server
        case .noRoom: .noRoom
        case .offline: .offline
        case .diskFull: .diskFull
        }
    }
}
