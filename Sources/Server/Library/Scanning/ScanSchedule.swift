import EarshotAPI
import Synchronization
import SystemSupport

/// Says when a scan is due: soon after a change that was seen, and now and then for those that cannot be.
public final class ScanSchedule: Sendable {
    public struct Timing: Sendable {
        /// How often it looks at the clock and at the roots. Changes must pause for this long.
        public var tick = Duration.seconds(1)
        /// How long changes that never pause can put a scan off.
        public var longestDelay = Duration.seconds(20)
        /// Until the next scan, after one that left files that were still being written, or could not start.
        public var retry = Duration.seconds(10)
        /// Between scans when some folder cannot be watched, as on a network mount.
        public var unwatched = Duration.seconds(5 * 60)
        /// Or this many times as long as the last scan took, so that a slow drive is not kept busy.
        public var restPerScan = 10
        public var watched = Duration.seconds(6 * 60 * 60)

        public init() {}
    }

    private struct State {
        var firstChange: ContinuousClock.Instant?
        var lastChange = ContinuousClock.now
        var nextScan: ContinuousClock.Instant?
    }

    private let scanner: LibraryScanner
    private let roots: [FilePath]
    private let timing: Timing
    private let watcher: FolderWatcher?
    private let disk = BlockingPool(name: "roots", threads: 1)
    private let state = Mutex(State())

    /// Without `isWatching`, every folder is treated as a network mount is.
    public init(
        scanner: LibraryScanner, folders: MusicFolders, isWatching: Bool = true, timing: Timing = Timing()
    ) {
        self.watcher = isWatching ? FolderWatcher { FileKind(of: $0) != nil } : nil
        self.scanner = scanner
        self.roots = folders.roots.map(\.path)
        self.timing = timing
    }

    /// Scans, watches what it found, and plans the next scan.
    public func scan(
        report: @escaping @Sendable (JobProgress) -> Void = { _ in }
    ) async throws -> LibraryScanner.Summary {
        let start = ContinuousClock.now
        let outcome = await Result(awaiting: { try await scanner.scan(watcher: watcher, report: report) })
        let interval =
            switch outcome {
            case .success(let summary) where summary.unfinished > 0: timing.retry
            case .success where watcher?.seesEverything == true: timing.watched
            default: max(timing.unwatched, start.duration(to: .now) * timing.restPerScan)
            }
        state.withLock { $0.nextScan = .now + interval }
        return try outcome.get()
    }

    /// Calls `request` whenever a scan is due, until the task is cancelled. One that throws is made again later.
    public func run(request: () async throws -> Void) async throws {
        async let _: Void = noteChanges()
        var identities = try await rootIdentities()
        while true {
            try await Task.sleep(for: timing.tick)
            // No watch reports that a drive has been mounted, or that a folder has come back.
            let current = try await rootIdentities()
            if current != identities { noteChange() }
            identities = current
            guard takeDueScan(), case .failure = await Result(awaiting: request) else { continue }
            state.withLock { $0.nextScan = .now + timing.retry }
        }
    }

    private func rootIdentities() async throws -> [FileStatus.Identity?] {
        try await disk.run { [roots] in roots.map { try? $0.status().identity } }
    }

    private func noteChanges() async {
        guard let watcher else { return }
        for await _ in watcher.changes { noteChange() }
    }

    private func noteChange() {
        state.withLock { state in
            state.lastChange = .now
            state.firstChange = state.firstChange ?? .now
        }
    }

    private func takeDueScan() -> Bool {
        state.withLock { state in
            let afterChange = state.firstChange.map {
                min(state.lastChange + timing.tick, $0 + timing.longestDelay)
            }
            guard [afterChange, state.nextScan].contains(where: { $0.map { $0 <= .now } ?? false }) else {
                return false
            }
            state.firstChange = nil
            state.nextScan = nil
            return true
        }
    }
}
