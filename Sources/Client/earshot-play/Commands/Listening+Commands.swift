import EarshotKit
import Observation

extension Listening {
    /// Closes it afterwards, however the work ends.
    func use(for work: @MainActor (Listening) async throws -> Void) async throws {
        var failure: (any Error)?
        do {
            try await work(self)
        } catch {
            failure = error
        }
        // A task of its own, since one that has been cancelled would not wait for the server.
        await Task { await close() }.value
        if let failure { throw failure }
    }

    /// With no network, among what is on this machine.
    func bestMatch(for query: String, in scope: SearchScope) async throws -> (hit: SearchHit, items: [Item]) {
        send(.search(.edit("", isComposing: false)))
        for event in [Search.Event.edit(query, isComposing: false), .submit, .choose(scope)] {
            send(.search(event))
        }
        for await search in Observations({ self.search }) where search.isCurrent || search.hasFailed {
            guard !search.hasFailed else {
                // Asking again tells why.
                try await session.client.call(API.me)
                throw TransferFault.server
            }
            guard let hit = search.results?.results.first else {
                throw cache.isOffline
                    ? CommandError(
                        "The server can't be reached, and nothing on this machine matches \"\(query)\".")
                    : CommandError(noMatchFor: query)
            }
            let items = try await catalog.items(of: hit)
            guard !items.isEmpty else {
                throw CommandError("The best match, \"\(hit.title)\", has no tracks.")
            }
            return (hit, items)
        }
        throw CancellationError()
    }
}
