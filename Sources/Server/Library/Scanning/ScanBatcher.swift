import Database
import ServerCore
import SystemSupport

/// Gathers a scan's updates, and stores them many to a transaction.
actor ScanBatcher {
    /// How long read music may wait before it can be browsed.
    private static let interval = Duration.milliseconds(500)

    private let database: Database
    private let events: EventHub
    private let filesPerBatch: Int
    private var pending: [FolderUpdate] = []
    private var pendingFiles = 0
    private var threshold: Int
    /// The last batch. Each waits for the one before, and fails if that did.
    private var storing: Task<Void, any Error>?

    init(database: Database, events: EventHub, filesPerBatch: Int) {
        self.database = database
        self.events = events
        self.filesPerBatch = filesPerBatch
        threshold = filesPerBatch
    }

    /// Waits when a batch is full, so that reading cannot run far ahead of storing.
    func add(_ update: FolderUpdate) async throws {
        pending.append(update)
        pendingFiles += update.files.count + update.change.vanished.count + update.change.returned.count
        if pendingFiles >= threshold { try await flush() }
    }

    /// Runs until its task is cancelled or a batch fails, which the next `flush` then reports.
    func flushRegularly() async {
        while case .success = await Result(awaiting: {
            try await Task.sleep(for: Self.interval)
            try await flush()
        }) {}
    }

    /// Stores what is waiting, even in a cancelled task.
    func flush() async throws {
        if !pending.isEmpty {
            storing = Task { [updates = pending, files = pendingFiles, previous = storing] in
                try await previous?.value
                let resolved = try await database.writeInBackground { try Self.store(updates, in: $0) }
                // A folder is resolved whole each time a part of it arrives. Growing the batches with that
                // repeated work keeps one huge folder from costing the square of its size.
                threshold = max(filesPerBatch, resolved - files)
                events.publish(.libraryChanged, to: .everyone)
            }
            pending = []
            pendingFiles = 0
        }
        try await storing?.value
    }

    /// Returns how many files were resolved.
    private static func store(_ updates: [FolderUpdate], in db: Connection) throws -> Int {
        let files = FileTable(db: db)
        var writer = LibraryWriter(db: db, cause: .scan)
        // In the order of their paths, so that the result does not depend on which reader was quicker.
        let byFolder = Dictionary(grouping: updates) { $0.change.root.path / $0.change.path }
        var folders: [StoredFolder] = []
        var below: [StoredFolder] = []
        for (_, updates) in byFolder.sorted(by: { $0.key < $1.key }) {
            let folder = try files.folder(at: updates[0].change.path, in: updates[0].change.root)
            let pictures = try files.pictures(in: folder.number)
            for update in updates { try files.apply(update, to: folder) }
            if try files.pictures(in: folder.number) != pictures {
                below += try files.folders(usingPicturesOf: folder)
            }
            folders.append(folder)
        }
        let resolved = try writer.resolve((folders + below).uniqued(by: \.number))
        try writer.finish()
        try ScanRecord(db: db).noteChange()
        return resolved
    }
}
