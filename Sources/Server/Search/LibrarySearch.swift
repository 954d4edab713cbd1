import Accounts
import EarshotAPI
import EarshotModel
import Foundation
import Library
import ServerCore
import SystemSupport

/// Finds artists, albums, playlists and tracks by any part of their names, in any script.
public final class LibrarySearch: Sendable {
    private static let mostPlayedCount = 10
    private static let groupLength = PageRequest(limit: 6)

    private let musicLibrary: MusicLibrary
    private let updater: IndexUpdater
    /// Matching keeps a thread busy for milliseconds, which neither the database's nor Swift's own can spare.
    private let threads = BlockingPool(name: "search", threads: ProcessInfo.processInfo.activeProcessorCount)

    public init(musicLibrary: MusicLibrary) {
        self.musicLibrary = musicLibrary
        updater = IndexUpdater(musicLibrary: musicLibrary)
    }

    /// Follows scans until the task is cancelled, so that no search has to wait for the index.
    public func keepUp(with events: EventHub, log: Log) async {
        func catchUp() async {
            guard case .failure(let error) = await Result(awaiting: { _ = try await updater.currentIndex() }),
                !Task.isCancelled
            else { return }
            log.error("cannot update the search index: \(error). The next search tries again.")
        }
        let changes = events.subscribe()
        await catchUp()
        for await event in changes where event == .libraryChanged { await catchUp() }
    }

    /// The best few matches of what has been typed so far, and the characters that can follow it.
    public func suggest(_ text: String, for viewer: Viewer) async throws -> SearchResults {
        try await results(
            for: text, in: .all, PageRequest(limit: SearchResults.suggestionCount), viewer: viewer,
            isTyping: true)
    }

    public func search(
        _ text: String, in scope: SearchScope, _ page: PageRequest, for viewer: Viewer
    ) async throws -> SearchResults {
        try await results(for: text, in: scope, page, viewer: viewer, isTyping: false)
    }

    /// Like `search`, with a page of each kind, for the caller to read as it likes.
    public func select(
        _ text: String, pages: [SearchHit.Kind: PageRequest], for viewer: Viewer
    ) async throws -> [SearchHit.Kind: Selection] {
        try await match(text, for: viewer) { _, matches in
            var selections: [SearchHit.Kind: Selection] = [:]
            for (kind, page) in pages {
                selections[kind] = kind.selection(of: matches.best(of: [kind], page).entries)
            }
            return selections
        }
    }

    /// What to offer before anything is typed: what the viewer has played most.
    public func mostPlayed(for viewer: Viewer) async throws -> [SearchHit] {
        let page = PageRequest(limit: Self.mostPlayedCount)
        return try await musicLibrary.read(for: viewer) {
            try $0.tracks($0.tracksMostPlayedLately, page).map(SearchHit.init)
        }
    }

    private func results(
        for text: String, in scope: SearchScope, _ page: PageRequest, viewer: Viewer, isTyping: Bool
    ) async throws -> SearchResults {
        let isOverview = scope == .all && page.offset == 0
        let (outline, best, groups) = try await match(text, for: viewer) { query, matches in
            let best = matches.best(of: scope.kinds, page)
            var results = SearchResults(
                total: best.total, next: isTyping ? NextCharacters.after(text, query, in: matches) : [],
                results: [],
                isApproximate: matches.interpretation == .withTypos && best.total > 0)
            if isTyping, case let words = NextWords.after(text, query, in: matches), !words.isEmpty {
                results.words = words
            }
            if isOverview, case let categories = matches.bestCategories(Self.groupLength.limit),
                !categories.hits.isEmpty
            {
                (results.categories, results.isCategoryBest) = categories
            }
            let kinds = isOverview && !isTyping ? scope.kinds : []
            let groups = kinds.map { kind in
                // Playlists have no scope of their own, in which to see the rest.
                (
                    kind: kind,
                    found: matches.best(of: [kind], kind == .playlist ? PageRequest() : Self.groupLength)
                )
            }
            return (results, best.entries, groups.filter { $0.found.total > 0 })
        }
        return try await musicLibrary.read(for: viewer) { library in
            var results = outline
            results.results = try library.hits(for: best)
            guard !groups.isEmpty else { return results }
            results.groups = try groups.map {
                SearchGroup(
                    kind: $0.kind, total: $0.found.total, results: try library.hits(for: $0.found.entries))
            }
            return results
        }
    }

    private func match<Value: Sendable>(
        _ text: String, for viewer: Viewer, _ body: @escaping @Sendable (ParsedQuery, Matches) -> Value
    ) async throws -> Value {
        let limit = SearchResults.queryLengthLimit
        guard text.unicodeScalars.count <= limit else {
            throw APIError(.searchTooLong(limit: limit))
        }
        let query = ParsedQuery(text)
        let index = try await updater.currentIndex()
        let roots = musicLibrary.rootNumbers(for: viewer)
        return try await threads.runCancellable { _, _ in
            body(query, Matches(of: query, in: index, user: viewer.user.id, roots: roots))
        }
    }
}
