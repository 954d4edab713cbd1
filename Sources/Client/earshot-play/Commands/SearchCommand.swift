import EarshotKit
import SystemSupport
import TerminalUI

/// `earshot search`. It keeps nothing, so it works beside a running player.
@MainActor
struct SearchCommand {
    let options: Options
    let terminal: Terminal

    func run() async throws {
        let session = try await AccountCommands(options: options, terminal: terminal).session()
        let query = ScopedSearchQuery(q: options.text, scope: options.scope)
        let found = try await session.client.call(
            API.search, Paged(query, PageRequest(offset: 0, limit: options.limit)))
        if options.printsJSON {
            try terminal.print(json: found)
        } else {
            for hit in found.results {
                let fields = [hit.kind.rawValue, hit.title, hit.artist ?? "", hit.album ?? ""]
                terminal.print(fields.map(\.printable).joined(separator: "\t"))
            }
        }
        guard found.total > 0 else { throw CommandError(noMatchFor: options.text) }
    }
}
