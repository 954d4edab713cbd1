import Database
import EarshotAPI
import Media
import ServerCore

/// Fingerprints every track that needs it, at low priority, and then listens to the end of those that start alike.
/// Each is stored by itself, so a stop loses nothing.
public struct FingerprintJob: Sendable {
    public struct Summary: Sendable {
        /// How many tracks had no fingerprint.
        public let count: Int
        /// Whether it has found copies or damage, which the next scan acts on.
        public let needsScan: Bool
    }

    private enum Step: Hashable {
        case start(track: Int64)
        case whole(track: Int64)
    }

    private let database: Database
    private let folders: MusicFolders
    private let events: EventHub
    private let fingerprinter: Fingerprinter

    public init(database: Database, folders: MusicFolders, events: EventHub, processes: Int) {
        self.database = database
        self.folders = folders
        self.events = events
        fingerprinter = Fingerprinter(processes: processes, urgency: .background)
    }

    public func hasWork() async throws -> Bool {
        try await database.read { try !pendingSteps(in: $0).isEmpty }
    }

    /// Music that arrives meanwhile goes first.
    @discardableResult
    public func run(report: @Sendable (JobProgress) -> Void) async throws -> Summary {
        var tried: Set<Step> = []
        var hasFindings = false
        while true {
            let (newest, pending) = try await database.read {
                try (Self.newestTrack(in: $0), pendingSteps(in: $0))
            }
            var waiting = pending.filter { !tried.contains($0) }[...]
            guard !waiting.isEmpty else { break }
            let total = tried.count + waiting.count

            try await withThrowingTaskGroup(of: Bool.self) { group in
                var running = 0
                repeat {
                    while running < fingerprinter.processes, let step = waiting.popFirst() {
                        tried.insert(step)
                        running += 1
                        group.addTask { try await perform(step) }
                    }
                    if try await group.next() == true { hasFindings = true }
                    running -= 1
                    report(JobProgress(done: tried.count - running, total: total))
                    if try await database.read(Self.newestTrack) != newest { waiting = [] }
                } while running > 0 || !waiting.isEmpty
            }
        }
        if hasFindings { events.publish(.libraryChanged, to: .owners) }
        return Summary(
            count: tried.count { if case .start = $0 { true } else { false } }, needsScan: hasFindings)
    }

    private func perform(_ step: Step) async throws -> Bool {
        switch step {
        case .start(let track): try await fingerprinter.storeFingerprint(of: track, in: database)
        case .whole(let track): try await fingerprinter.storeWholeFingerprint(of: track, in: database)
        }
    }

    private func pendingSteps(in db: Connection) throws -> [Step] {
        let table = FingerprintTable(db: db)
        let roots = folders.rootNumbers
        return try table.pending(within: roots).map(Step.start)
            + table.toCompare(within: roots).map(Step.whole)
    }

    @Sendable private static func newestTrack(in db: Connection) throws -> Int64? {
        try db.one("SELECT max(number) AS number FROM track") { try $0["number"] }
    }
}
