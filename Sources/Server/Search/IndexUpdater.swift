import Library
import Synchronization
import SystemSupport

/// Keeps the search index up to date with the library.
///
/// It reads the changed names a page at a time, and indexes each page after its transaction has ended. So however
/// long the work takes, it holds a database reader only for moments, and whoever waits for it holds none.
final class IndexUpdater: Sendable {
    private static let partsPerPage = 100

    private let musicLibrary: MusicLibrary
    private let threads: BlockingPool
    private let published = Mutex(Index())
    private let updates = SharedWork<Bool>()

    init(musicLibrary: MusicLibrary, threads: BlockingPool = BlockingPool(name: "indexing", threads: 1)) {
        self.musicLibrary = musicLibrary
        self.threads = threads
    }

    /// It has every change that was made before the call.
    func currentIndex() async throws -> Index {
        let wanted = try await musicLibrary.readNames { try $0.latestRevision() }
        while true {
            let index = published.withLock { $0 }
            if index.revision >= wanted { return index }
            try await updates.run(true) { [self] in try await catchUp() }
        }
    }

    private func catchUp() async throws {
        let draft = Draft(published.withLock { $0.isMostlyOutdated ? Index() : $0 })
        var isLastPage = false
        while !isLastPage {
            let revision = draft.index.withLock { $0.revision }
            let changes = try await musicLibrary.readNames {
                try $0.changes(after: revision, limit: Self.partsPerPage)
            }
            try await threads.runCancellable { _, _ in draft.index.withLock { $0.apply(changes) } }
            isLastPage = changes.count < Self.partsPerPage
        }
        let index = draft.index.withLock { $0 }
        published.withLock { if index.revision >= $0.revision { $0 = index } }
    }

    /// Lets the threads change one index in place, where passing it to them would copy it for each page.
    private final class Draft: Sendable {
        let index: Mutex<Index>

        init(_ index: Index) {
            self.index = Mutex(index)
        }
    }
}
