import Database
import EarshotAPI
import Events
import Library
import Media
import Storage

/// Fingerprints every track that needs it, at low priority. Each is stored by itself, so a stop loses nothing.
public struct FingerprintJob: Sendable {
    private let database: Database
    private let roots: [Int64]
    private let events: EventHub
    private let fingerprinter: Fingerprinter

    public init(database: Database, folders: MusicFolders, events: EventHub, processes: Int) {
        self.database = database
        self.roots = folders.rootNumbers
        self.events = events
        fingerprinter = Fingerprinter(processes: processes, urgency: .background)
    }

    public func hasWork() async throws -> Bool {
        try await database.read { try FingerprintTable(db: $0).countOfPending(within: roots) > 0 }
    }

    /// Returns how many tracks it has dealt with. Music that arrives meanwhile goes first.
    @discardableResult
    public func run(report: @Sendable (JobProgress) -> Void) async throws -> Int {
        var tried: Set<Int64> = []
        var foundCopies = false
        while true {
            let (newest, pending) = try await database.read { db in
                try (Self.newestTrack(in: db), FingerprintTable(db: db).pending(within: roots))
            }
            var waiting = pending.filter { !tried.contains($0) }[...]
            guard !waiting.isEmpty else { break }
            let total = tried.count + waiting.count

            try await withThrowingTaskGroup(of: Bool.self) { group in
                var running = 0
                repeat {
                    while running < fingerprinter.processes, let track = waiting.popFirst() {
                        tried.insert(track)
                        running += 1
                        group.addTask { try await fingerprinter.store(track, in: database) }
                    }
                    if try await group.next() == true { foundCopies = true }
                    running -= 1
                    report(JobProgress(done: tried.count - running, total: total))
                    if try await database.read(Self.newestTrack) != newest { waiting = [] }
                } while running > 0 || !waiting.isEmpty
            }
        }
        if foundCopies { events.publish(.libraryChanged, to: .owners) }
        return tried.count
    }

    @Sendable private static func newestTrack(in db: Connection) throws -> Int64? {
        try db.one("SELECT max(number) AS number FROM track") { try $0["number"] }
    }
}

extension Fingerprinter {
    /// Gives a track a fingerprint, unless it has one. Returns whether that turned up other copies.
    @discardableResult
    func store(_ track: Int64, in database: Database) async throws -> Bool {
        guard let subject = try await database.read({ try FingerprintTable(db: $0).subject(track) }) else {
            return false
        }
        let made: Fingerprint
        do {
            made = try await fingerprint(of: subject.path, span: subject.span)
        } catch UnreadableFile.notAudio {
            // An empty one keeps it from being tried again until it changes.
            made = Fingerprint(frames: [])
        } catch is UnreadableFile {
            return false
        }
        return try await database.writeInBackground { try FingerprintTable(db: $0).store(made, of: subject) }
    }
}
