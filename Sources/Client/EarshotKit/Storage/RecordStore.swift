import Foundation

/// What one listener's core keeps between launches. Saving returns at once, and only a record's latest value is written.
@MainActor
final class RecordStore {
    enum Name: String {
        case bookmark, downloads, outbox, preferences, queue, search, settings

        var file: String { "\(rawValue).json" }
    }

    /// Is told of a write that has failed.
    var onFailure: @MainActor (Name, StorageError) -> Void = { _, _ in }
    /// Is told when all that had failed has been written after all.
    var onRecovery: @MainActor () -> Void = {}
    private var waiting: [Name: any Storable] = [:]
    /// Tried again when another write succeeds, and by `flush`.
    private var failed: [Name: any Storable] = [:]
    private var writing: Task<Void, Never>?
    private let folder: PrivateFolder
    private let disk = DiskQueue()
    private var entries: [Entry] = []
    private var outbox: [PendingOperation] = []
    private var downloads: [Download] = []

    init(in folder: PrivateFolder) {
        self.folder = folder
    }

    /// The events that give it all back to a new core. The cache's come last, with the copies that are on the disk.
    func restore(copies: [CachedCopy]) async throws -> [Listener.Event] {
        let queue: StoredQueue? = try await read(.queue)
        entries = queue?.entries ?? []
        outbox = try await read(.outbox) ?? []
        downloads = try await read(.downloads) ?? []
        let bookmark: Bookmark? = try await read(.bookmark)
        let events: [Listener.Event?] = try await [
            .restorePreferences(read(.preferences)),
            queue.map { .restoreQueue($0.entries, $0.snapshot, bookmark) },
            .outbox(.restore(outbox)),
            (read(.search) as SearchSnapshot?).map { .search(.restore($0)) },
            (read(.settings) as CacheSettings?).map { .cache(.settingsChanged($0)) },
            .cache(.opened(copies, downloads, quota: nil)),
        ]
        return events.compactMap(\.self)
    }

    func save(_ value: some Storable, as name: Name) {
        waiting[name] = value
        failed[name] = nil
        writing = writing ?? Task { await writeWaiting() }
    }

    func saveQueue(_ patch: EntryListPatch, _ snapshot: QueueSnapshot) {
        entries = patch.applied(to: entries)
        save(StoredQueue(entries: entries, snapshot: snapshot), as: .queue)
    }

    func saveOutbox(adding new: [PendingOperation] = [], removing old: Set<OperationID> = []) {
        outbox = outbox.filter { !old.contains($0.operation.id) } + new
        save(outbox, as: .outbox)
    }

    func saveDownloads(_ changed: [Download], removing removed: [ItemID]) {
        let outdated = Set(removed + changed.map(\.item.id))
        downloads = downloads.filter { !outdated.contains($0.item.id) } + changed
        save(downloads, as: .downloads)
    }

    /// Returns when everything has been written, or has failed once more.
    func flush() async {
        await writing?.value
        for (name, value) in failed { save(value, as: name) }
        await writing?.value
    }

    private func writeWaiting() async {
        defer { writing = nil }
        while let (name, value) = waiting.popFirst() {
            do {
                try await disk.run { [folder] in try folder.write(value, to: name.file) }
                waiting.merge(failed) { newer, _ in newer }
                failed = [:]
            } catch {
                if waiting[name] == nil { failed[name] = value }
                if let error = error as? StorageError { onFailure(name, error) }
            }
        }
        if failed.isEmpty { onRecovery() }
    }

    private func read<Value: Storable>(_ name: Name) async throws -> Value? {
        try await disk.run { [folder] in try folder.read(name.file) }
    }
}

/// One file, since neither part is of use without the other. The snapshot is its first line.
private struct StoredQueue: Storable {
    let entries: [Entry]
    let snapshot: QueueSnapshot

    static var storedForm: StoredForm<Self> {
        StoredForm { bytes throws(JSONError) in
            let first = bytes.prefix { $0 != UInt8(ascii: "\n") }
            return try Self(
                entries: [Entry].storedForm.read(bytes[first.endIndex...]),
                snapshot: QueueSnapshot.storedForm.read(first))
        } write: {
            QueueSnapshot.storedForm.write($0.snapshot) + [Entry].storedForm.write($0.entries)
        }
    }
}
