import Database
import EarshotAPI
import Foundation
import Media
import ServerCore
import Synchronization
import SystemSupport

/// Brings the library up to date with the music folders, which it only ever reads.
///
/// Three stages overlap: a walk finds what has changed, child processes read it, and the results are stored
/// in batches. Each batch is whole, so the library can be browsed meanwhile and a stopped scan loses little.
/// What needs the whole picture, moved tracks and playlists, is settled at the end.
public final class LibraryScanner: Sendable {
    public struct Summary: Equatable, Sendable {
        /// Every audio file that was found.
        public var files = 0
        /// Those that were new or changed, and could be read.
        public var read = 0
        public var skipped = 0
        /// Those left for the next scan, because they are still being written.
        public var unfinished = 0
    }

    /// How often files that seemed damaged, and have not changed, get another try.
    private static let retryInterval = Duration.seconds(24 * 60 * 60)

    /// The walk hands on what it has found this often.
    private static let listingTime = Duration.milliseconds(10)

    private let database: Database
    private let folders: MusicFolders
    private let dataFolder: FilePath
    private let reader: FolderReader
    private let events: EventHub
    private let log: Log
    private let filesPerBatch: Int
    private let walker = BlockingPool(name: "walk", threads: 1)
    private let warnings = Mutex<Set<String>>([])
    private let lastRetry = Mutex<ContinuousClock.Instant?>(nil)

    /// - Parameters:
    ///   - dataFolder: It is never scanned, even if it lies among the music.
    ///   - settlingTime: How long a file must have been left alone to count as whole.
    ///   - filesPerBatch: How many changed files one transaction stores.
    public init(
        database: Database, folders: MusicFolders, dataFolder: FilePath, tags: TagReader, events: EventHub,
        log: Log, settlingTime: Duration = .seconds(1), filesPerBatch: Int = 1000
    ) {
        self.database = database
        self.folders = folders
        self.dataFolder = dataFolder
        self.reader = FolderReader(tags: tags, settlingTime: settlingTime)
        self.events = events
        self.log = log
        self.filesPerBatch = filesPerBatch
    }

    /// `watcher` is pointed at every folder on the way.
    @discardableResult
    public func scan(
        watcher: FolderWatcher? = nil, report: @escaping @Sendable (JobProgress) -> Void = { _ in }
    ) async throws -> Summary {
        let start = Date()
        try await folders.followMoves()
        let tally = ScanCounter(report: report)
        let batcher = ScanBatcher(database: database, events: events, filesPerBatch: filesPerBatch)
        let (changes, found) = AsyncStream.makeStream(of: FolderChange.self)

        async let walked: Void = walk(into: found, watcher: watcher, tally: tally)
        async let _: Void = batcher.flushRegularly()
        let outcome = await Result(awaiting: { try await read(changes, into: batcher, tally: tally) })
        try await batcher.flush()
        try outcome.get()
        try await walked
        try Task.checkCancellation()
        try await settle(scanStartedAt: start)
        return tally.summary
    }

    /// Has the next scan look again at missing tracks and hidden copies, even if no file has changed.
    static func noteNewFingerprints(in db: Connection) throws {
        try ScanRecord(db: db).noteUnsettled()
    }

    private func walk(
        into found: AsyncStream<FolderChange>.Continuation, watcher: FolderWatcher?, tally: ScanCounter
    ) async throws {
        defer { found.finish() }
        let retriesAll = lastRetry.withLock { last in
            if let last, last.duration(to: .now) < Self.retryInterval { return false }
            last = .now
            return true
        }
        for root in folders.roots + folders.formerRoots {
            let known = KnownFiles(root: root, retriesAll: retriesAll)
            func compare(_ listings: [FolderListing]) async throws {
                let changes = try await database.read { db in
                    try listings.map { try known.changes(in: $0, db: db) }
                }
                for (listing, changes) in zip(listings, changes) {
                    tally.found(listing.files, toRead: changes.flatMap(\.toRead))
                    for change in changes { found.yield(change) }
                }
            }

            var unseen = try await database.read(known.folders)
            let (listed, listing) = AsyncStream.makeStream(of: [FolderListing].self)
            async let walked: Void = list(root, into: listing, watcher: watcher)
            for await listings in listed {
                unseen.subtract(listings.map(\.path))
                try await compare(listings)
            }
            try await walked
            // A walk that was cut short must not pass for one that found nothing.
            try Task.checkCancellation()
            try await compare(unseen.sorted().map { FolderListing(path: $0) })
        }
    }

    private func list(
        _ root: MusicFolders.Root, into listed: AsyncStream<[FolderListing]>.Continuation,
        watcher: FolderWatcher?
    ) async throws {
        defer { listed.finish() }
        guard folders.roots.contains(root) else { return }
        let others = folders.roots.filter { $0 != root }.map(\.path)
        let former = try await folders.formerRoots(closedToAUserOf: root)
        try await walker.runCancellable { [dataFolder] _, cancellation in
            // One that is gone has nothing to show. One that overlaps this folder has been replaced by it.
            let closed = former.compactMap { try? $0.path.resolved() }
                .filter { !$0.isInside(root.path) && !root.path.isInside($0) }
            var walk = FolderWalk(
                root: root.path, avoiding: [dataFolder], otherRoots: others + closed, watcher: watcher)
            while case let listings = walk.next(within: Self.listingTime), !listings.isEmpty {
                try cancellation.check()
                listed.yield(listings)
            }
        }
    }

    private func read(
        _ changes: AsyncStream<FolderChange>, into batcher: ScanBatcher, tally: ScanCounter
    ) async throws {
        try await withThrowingTaskGroup(of: Void.self) { group in
            var started = 0
            for await change in changes {
                // Twice the readers, so that they have work while a batch is being stored.
                if started >= 2 * reader.tags.processes { try await group.next() }
                started += 1
                group.addTask { [self] in
                    let update = try await reader.read(change)
                    warn(about: update)
                    tally.finished(update)
                    if let news = update.news { try await batcher.add(news) }
                }
            }
            try await group.waitForAll()
        }
    }

    /// Says each thing once, however many scans come across it.
    private func warn(about update: FolderUpdate) {
        for case (let file, .skipped(let reason, let detail)) in update.files where reason != .stillCopying {
            let warning = "skipped \(update.change.fullPath(of: file).readable): \(detail)"
            if warnings.withLock({ $0.insert(warning).inserted }) { log.warning(warning) }
        }
    }

    /// The matching is done on a reader, so that listeners' writes need not wait for it. Nothing but this
    /// scan adds or removes tracks or files meanwhile.
    private func settle(scanStartedAt start: Date) async throws {
        guard let changeCount = try await database.read({ try ScanRecord(db: $0).unsettledChanges() }) else {
            return
        }
        try await database.writeInBackground { try CommonAudioTable(db: $0).update() }
        // One transfer can make another possible, as when a hidden copy is deleted while the kept one moves.
        // Each round after the first leaves fewer missing tracks, so they end.
        var round = 0
        while try await transferIDs(findsReturns: round == 0, at: start) { round += 1 }
        let playlists = try await database.read(PlaylistImport.pending)
        try await database.writeInBackground { db in
            try playlists.forEach(PlaylistTable(db: db).store)
            try PlaylistTable(db: db).storeSmartPlaylists()
            try db.logChange(to: .playlists)
            try ScanRecord(db: db).finish(settling: changeCount)
        }
        events.publish(.libraryChanged, to: .everyone)
    }

    /// Returns whether it has found any.
    private func transferIDs(findsReturns: Bool, at time: Date) async throws -> Bool {
        let pairs = try await database.read { [folders] in
            try MovedTrackStep(db: $0).pairs(within: folders, findsReturns: findsReturns)
        }
        for batch in MovedTrackStep.batches(of: pairs) {
            try await database.writeInBackground { try MovedTrackStep(db: $0).apply(batch, at: time) }
        }
        return !pairs.isEmpty
    }
}
