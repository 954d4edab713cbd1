import Synchronization
import Threading

/// A folder of files that can be made again, held under a size by removing the least recently used.
///
/// The folder may be deleted at any time.
public final class FileCache: Sendable {
    private static let draftExtension = "part"

    private let folder: FilePath
    private let byteLimit: Int64
    private let disk = BlockingPool(name: "cache", threads: 4)
    private let making = SharedWork<FilePath>()
    private let ledger = Mutex(Ledger())

    private struct Ledger {
        /// Unknown until the folder is first listed.
        var bytes: Int64?
        var drafts: Set<FilePath> = []
    }

    public init(folder: FilePath, byteLimit: Int64) {
        self.folder = folder
        self.byteLimit = byteLimit
    }

    /// Opens the file of that name. If there is none, `make` first writes it to the path that it is given.
    public func file(
        named name: String, make: @escaping @Sendable (FilePath) async throws -> Void
    ) async throws -> OpenFile {
        let path = folder / FilePath(name)
        do {
            return try await open(path)
        } catch let error as FileError where error.code == .notFound {
            try await making.run(path) { try await self.fill(path, using: make) }
            return try await open(path)
        }
    }

    private func open(_ path: FilePath) async throws -> OpenFile {
        try await disk.run {
            try path.touch()
            return try OpenFile(path)
        }
    }

    private func fill(_ path: FilePath, using make: (FilePath) async throws -> Void) async throws {
        let draft = folder / "\(UInt64.random(in: 0 ... .max)).\(Self.draftExtension)"
        ledger.withLock { _ = $0.drafts.insert(draft) }
        defer { ledger.withLock { _ = $0.drafts.remove(draft) } }

        try await disk.run { [folder] in try folder.createFolder() }
        do {
            try await make(draft)
            try await disk.run { try self.admit(draft, as: path) }
        } catch {
            try await disk.run { try draft.remove() }
            throw error
        }
    }

    private func admit(_ draft: FilePath, as path: FilePath) throws {
        let size = try draft.status().stamp.size
        try draft.move(to: path)
        let isWithinLimit = ledger.withLock { ledger in
            ledger.bytes? += size
            return ledger.bytes.map { $0 <= byteLimit } ?? false
        }
        if !isWithinLimit { try evict(sparing: path) }
    }

    /// Goes a tenth below the limit, so that the folder is not listed again for every new file.
    private func evict(sparing newest: FilePath) throws {
        let paths = try folder.entries().map { folder / $0.name }
        let activeDrafts = ledger.withLock { $0.drafts }
        var files: [(path: FilePath, stamp: FileStamp)] = []
        for path in paths where !activeDrafts.contains(path) {
            if path.fileExtension == Self.draftExtension {
                try path.remove()
            } else if let status = try? path.status() {  // Another eviction may have taken it.
                files.append((path, status.stamp))
            }
        }

        var total = files.reduce(0) { $0 + $1.stamp.size }
        let goal = total > byteLimit ? byteLimit - byteLimit / 10 : total
        for file in files.sorted(by: { $0.stamp.modified < $1.stamp.modified })
        where total > goal && file.path != newest {
            try file.path.remove()
            total -= file.stamp.size
        }
        ledger.withLock { $0.bytes = total }
    }
}
