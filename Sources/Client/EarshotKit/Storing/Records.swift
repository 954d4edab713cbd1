import Foundation

/// What one listener's core keeps between launches. Writes return at once, and reach the disk in their order.
@MainActor
final class Records {
    enum Name: String {
        case bookmark, downloads, outbox, preferences, queue, search, settings

        var file: String { "\(rawValue).json" }
    }

    /// Is told of a write that has failed.
    var onFailure: @MainActor (Name, StorageError) -> Void = { _, _ in }
    private let folder: Folder
    private let disk = DiskQueue()
    private var entries: [Entry] = []
    private var outbox: [PendingOperation] = []
    private var downloads: [Download] = []

    init(in folder: Folder) {
        self.folder = folder
    }

    /// The events that give it all back to a new core. The cache's come last, with the copies that are on the disk.
    func restore(copies: [Copy]) async throws -> [Listener.Event] {
        let queue: KeptQueue? = try await read(.queue)
        (entries, outbox) = (queue?.entries ?? [], try await read(.outbox) ?? [])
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
        disk.add { [folder] in
            do throws(StorageError) {
                try folder.write(value, to: name.file)
            } catch {
                Task { await self.onFailure(name, error) }
            }
        }
    }

    func saveQueue(_ patch: Patch, _ snapshot: QueueSnapshot) {
        entries = patch.applied(to: entries)
        save(KeptQueue(entries: entries, snapshot: snapshot), as: .queue)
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

    /// Returns when every write so far has been made.
    func flush() async {
        await withCheckedContinuation { continuation in disk.add { continuation.resume() } }
    }

    private func read<Value: Storable>(_ name: Name) async throws -> Value? {
        try await disk.run { [folder] in try folder.read(name.file) }
    }
}

/// One file, since neither part is of use without the other. The snapshot is its first line.
private struct KeptQueue: Storable {
    let entries: [Entry]
    let snapshot: QueueSnapshot

    static var storedForm: StoredForm<Self> {
        StoredForm { bytes throws(BridgeError) in
            let first = bytes.prefix { $0 != UInt8(ascii: "\n") }
            return try Self(
                entries: [Entry].storedForm.read(bytes[first.endIndex...]),
                snapshot: QueueSnapshot.storedForm.read(first))
        } write: {
            QueueSnapshot.storedForm.write($0.snapshot) + [Entry].storedForm.write($0.entries)
        }
    }
}
