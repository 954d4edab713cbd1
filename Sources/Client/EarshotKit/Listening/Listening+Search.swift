import Foundation

// Performing the effects of the core's `Search`.

extension Listening {
    func perform(_ effect: Search.Effect) {
        switch effect {
        case .suggest(let text, let token):
            let query = StoredQuery(
                text: text, scope: .all, offset: 0, limit: SearchResults.suggestionCount)
            search(query, for: token) { try await $0.call(API.suggest, SearchQuery(q: text)) }
        case .fetchPage(let text, let scope, let offset, let limit, let token):
            let question = Paged(
                ScopedSearchQuery(q: text, scope: scope), PageRequest(offset: offset, limit: limit))
            let query = StoredQuery(text: text, scope: scope, offset: offset, limit: limit)
            search(query, for: token) { try await $0.call(API.search, question) }
        case .suggestOutside(let text, let token):
            tasks.start { [self] in
                let texts = try await client.call(API.outsideSuggestions, SearchQuery(q: text))
                send(.search(.suggested(texts, for: token)))
            }
        case .wait(let delay, let token):
            tasks.start { [self] in
                try await Task.sleep(for: .milliseconds(delay))
                send(.search(.waited(token)))
            }
        case .save(let snapshot):
            records.save(snapshot, as: .search)
        }
    }

    /// With no server, it looks through what is on the device.
    private func search(
        _ query: StoredQuery, for token: SearchToken,
        ask: @escaping @MainActor (Client) async throws -> SearchResults
    ) {
        answer(as: .reading("search")) { [self] in
            do {
                if !cache.isOffline { return .search(.answered(try await ask(session.client), for: token)) }
            } catch is ConnectionFailure {
                send(.cache(.connectionLost))
            }
            let playable = stored.playable
            if learnt != playable {
                send(
                    .learnKeys(
                        await catalog.searchKeys(
                            of: Array(Set(playable)).sorted { $0.rawValue < $1.rawValue })))
                learnt = playable
            }
            return playable.isEmpty ? .search(.failed(token)) : .searchStored(query, for: token)
        } else: { _ in
            .search(.failed(token))
        }
    }
}
