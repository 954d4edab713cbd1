import Console
import Database
import EarshotAPI
import Events
import Files
import Media
import Synchronization
import Threading

/// Brings the library up to date with the music folders, which it only ever reads.
///
/// Three stages overlap: a walk finds what has changed, child processes read it, and the results are stored
/// in batches. Each batch is whole, so the library can be browsed meanwhile and a stopped scan loses little.
public struct Scanner: Sendable {
    public struct Summary: Equatable, Sendable {
        /// Every audio file that was found.
        public var files = 0
        /// Those that were new or changed, and could be read.
        public var read = 0
        public var skipped = 0
    }

    private let database: Database
    private let folders: MusicFolders
    private let dataFolder: FilePath
    private let tags: TagReader
    private let events: EventHub
    private let log: Log
    private let walker = BlockingPool(name: "walk", threads: 1)

    /// `dataFolder` is never scanned, even if it lies among the music.
    public init(
        database: Database, folders: MusicFolders, dataFolder: FilePath, tags: TagReader, events: EventHub,
        log: Log
    ) {
        self.database = database
        self.folders = folders
        self.dataFolder = dataFolder
        self.tags = tags
        self.events = events
        self.log = log
    }

    @discardableResult
    public func scan(report: @escaping @Sendable (JobProgress) -> Void = { _ in }) async throws -> Summary {
        let tally = Tally(report: report)
        let batcher = Batcher(database: database, events: events)
        let (changes, found) = AsyncStream.makeStream(of: FolderChange.self)

        async let walked: Void = walk(into: found, tally: tally)
        async let _: Void = batcher.flushRegularly()
        let outcome = await Result(awaiting: { try await read(changes, into: batcher, tally: tally) })
        try await batcher.flush()
        try outcome.get()
        try await walked
        try Task.checkCancellation()
        return tally.summary
    }

    private func walk(into found: AsyncStream<FolderChange>.Continuation, tally: Tally) async throws {
        defer { found.finish() }
        for root in folders.roots {
            let stored = try await database.read { try KnownFiles(in: root, db: $0) }
            try await walker.runCancellable { _, cancellation in
                var known = stored
                var walk = FolderWalk(root: root.path, avoiding: dataFolder)
                while let (path, files) = walk.next() {
                    try cancellation.check()
                    let changes = known.changes(in: path, found: files)
                    tally.found(files, toRead: changes.flatMap(\.toRead))
                    for change in changes { found.yield(change) }
                }
                for change in known.remainingChanges() { found.yield(change) }
            }
        }
    }

    private func read(_ changes: AsyncStream<FolderChange>, into batcher: Batcher, tally: Tally) async throws
    {
        try await withThrowingTaskGroup(of: Void.self) { group in
            var started = 0
            for await change in changes {
                // Twice the readers, so that they have work while a batch is being stored.
                if started >= 2 * tags.processes { try await group.next() }
                started += 1
                group.addTask {
                    let update = try await FolderUpdate(reading: change, with: tags)
                    for (file, content) in update.files {
                        guard case .unreadable(let fault) = content else { continue }
                        log.warning("skipped \(change.fullPath(of: file)): \(fault)")
                    }
                    tally.finished(update)
                    try await batcher.add(update)
                }
            }
            try await group.waitForAll()
        }
    }
}

/// Counts audio files from several threads, and reports each change.
private final class Tally: Sendable {
    private let counts = Mutex((summary: Scanner.Summary(), done: 0))
    private let report: @Sendable (JobProgress) -> Void

    init(report: @escaping @Sendable (JobProgress) -> Void) {
        self.report = report
    }

    var summary: Scanner.Summary { counts.withLock { $0.summary } }

    func found(_ files: [FoundFile], toRead: [FoundFile]) {
        let audio = files.count { $0.kind == .audio }
        advance(by: audio - toRead.count { $0.kind == .audio }) { $0.files += audio }
    }

    func finished(_ update: FolderUpdate) {
        advance(by: update.files.count { $0.found.kind == .audio }) { summary in
            for (_, content) in update.files {
                if case .audio = content { summary.read += 1 }
                if case .unreadable = content { summary.skipped += 1 }
            }
        }
    }

    private func advance(by done: Int, updating: (inout Scanner.Summary) -> Void) {
        counts.withLock { counts in
            updating(&counts.summary)
            counts.done += done
            report(JobProgress(done: counts.done, total: counts.summary.files))
        }
    }
}
