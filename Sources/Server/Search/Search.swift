import Accounts
import EarshotAPI
import EarshotModel
import Events
import Library
import Listening
import Synchronization
import Threading

/// Finds artists, albums, playlists and tracks by any part of their names, in any script.
public final class Search: Sendable {
    private static let mostPlayedCount = 10

    private let catalog: Catalog
    private let index = Mutex(Index())
    private let updates = SharedWork<Bool>()

    public init(catalog: Catalog) {
        self.catalog = catalog
    }

    /// Follows scans until the task is cancelled, so that no search has to wait for the index.
    public func keepUp(with events: EventHub) async throws {
        let changes = events.subscribe(asOwner: false)
        try await update()
        for await event in changes where event == .libraryChanged { try await update() }
    }

    /// The best few matches of what has been typed so far, and the characters that can follow it.
    public func suggest(_ text: String, for viewer: Viewer) async throws -> SearchResults {
        let query = try Self.query(text)
        return try await read(query, reach: .names, for: viewer) { matches, library in
            let (best, total) = matches.best(
                of: SearchHit.Kind.allCases, PageRequest(limit: SearchResults.suggestionCount))
            return try SearchResults(
                total: total, next: NextCharacters.after(text, query, in: matches),
                results: library.hits(for: best),
                isApproximate: matches.isApproximate)
        }
    }

    public func search(
        _ text: String, in scope: SearchScope, _ page: PageRequest, for viewer: Viewer
    ) async throws -> SearchResults {
        try await read(Self.query(text), reach: .related, for: viewer) { matches, library in
            let (best, total) = matches.best(of: scope.kinds, page)
            return try SearchResults(
                total: total, next: [], results: library.hits(for: best),
                isApproximate: matches.isApproximate && total > 0)
        }
    }

    /// Like `search`, with a page of each kind. `body` gets a selection for each, to read as it likes.
    public func select<Value: Sendable>(
        _ text: String, pages: [SearchHit.Kind: PageRequest], for viewer: Viewer,
        _ body: @escaping @Sendable ([SearchHit.Kind: Selection], CatalogReader) throws -> Value
    ) async throws -> Value {
        try await read(Self.query(text), reach: .related, for: viewer) { matches, library in
            let selections = pages.map { kind, page in
                (kind, kind.selection(of: matches.best(of: [kind], page).entries))
            }
            return try body(Dictionary(uniqueKeysWithValues: selections), library)
        }
    }

    /// What to offer before anything is typed.
    public func mostPlayed(for viewer: Viewer) async throws -> [SearchHit] {
        try await catalog.read(for: viewer) {
            try $0.tracks(.tracksMostPlayedLately, PageRequest(limit: Self.mostPlayedCount)).map(
                SearchHit.init)
        }
    }

    private static func query(_ text: String) throws -> Query {
        let limit = SearchResults.queryLengthLimit
        guard text.unicodeScalars.count <= limit else {
            throw APIError(
                .badRequest, "A search may have at most \(limit) characters. Try a few of its words.")
        }
        return Query(text)
    }

    private func read<Value: Sendable>(
        _ query: Query, reach: Matches.Reach, for viewer: Viewer,
        _ body: @escaping @Sendable (Matches, CatalogReader) throws -> Value
    ) async throws -> Value {
        // Long work on the index is waited for here, where waiting holds none of the database's threads.
        try await update()
        return try await catalog.read(for: viewer) { [self] library in
            let current = try caughtUp(with: library.names)
            return try body(
                Matches(of: query, in: current, roots: library.rootNumbers, reach: reach), library)
        }
    }

    private func update() async throws {
        try await updates.run(true) { [self] in
            try await catalog.readNames { _ = try self.caughtUp(with: $0) }
        }
    }

    private func caughtUp(with feed: NameFeed) throws -> Index {
        try index.withLock { index in
            try index.catchUp(with: feed)
            return index
        }
    }
}

extension SearchScope {
    fileprivate var kinds: [SearchHit.Kind] {
        switch self {
        case .all: SearchHit.Kind.allCases
        case .artists: [.artist]
        case .albums: [.album]
        case .tracks: [.track]
        }
    }
}
