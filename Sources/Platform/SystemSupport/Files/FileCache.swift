import Synchronization

/// A folder of files that can be made again, held under a size by removing the least recently used.
///
/// It leaves space free on its drive, and uses memory while there is none. The folder may be deleted at any time.
public final class FileCache: Sendable {
    /// Writes a file to the path that it is given.
    public typealias Maker = @Sendable (FilePath) async throws -> Void

    static let draftExtension = "part"
    /// A failure that leaves less than this free is put down to the drive, whatever its maker says.
    private static let nearlyFull: Int64 = 1 << 20

    private let folder: FilePath
    private let byteLimit: Int64
    private let space: CacheSpace
    private let memory = MemoryFiles()
    private let disk = BlockingPool(name: "cache", threads: 4)
    private let making = SharedWork<FilePath>()
    private let index = Mutex(Index())

    private struct Index {
        /// Unknown until the folder is first listed.
        var bytes: Int64?
        var drafts: Set<FilePath> = []
        var pendingFiles: [FilePath: PendingFile] = [:]
    }

    /// Holds a new file open until all who asked for it have it, so that no eviction comes between.
    private struct PendingFile {
        var callers = 0
        var file: OpenFile?
    }

    /// Caches that share a `space` give up their files for each other.
    public init(folder: FilePath, byteLimit: Int64, space: CacheSpace? = nil) {
        self.folder = folder
        self.byteLimit = byteLimit
        self.space = space ?? CacheSpace(folders: [folder])
    }

    /// Opens the file of that name, which `make` first writes if there is none. Keep the result for as long as its
    /// path is used.
    public func file(named name: String, make: @escaping Maker) async throws -> OpenFile {
        let path = folder / FilePath(name)
        if let file = memory[path] { return file }
        do {
            return try await disk.run { try Self.open(path) }
        } catch let error as FileError where error.code == .notFound {
            return try await order(path, using: make)
        }
    }

    private static func open(_ path: FilePath) throws(FileError) -> OpenFile {
        let file = try OpenFile(path)
        file.markInUse()
        do {
            try path.touch()
        } catch {
            // Some file systems need space even for this. The file then only seems older than it is.
            guard error.code.obstacle != nil else { throw error }
        }
        return file
    }

    private func order(_ path: FilePath, using make: @escaping Maker) async throws -> OpenFile {
        index.withLock { $0.pendingFiles[path, default: PendingFile()].callers += 1 }
        defer {
            index.withLock { index in
                index.pendingFiles[path]?.callers -= 1
                if index.pendingFiles[path]?.callers == 0 { index.pendingFiles[path] = nil }
            }
        }
        while true {
            if let file = index.withLock({ $0.pendingFiles[path]?.file }) { return file }
            try await making.run(path) {
                let file = try await self.fill(path, using: make)
                self.index.withLock { $0.pendingFiles[path]?.file = file }
            }
        }
    }

    private func fill(_ path: FilePath, using make: @escaping Maker) async throws -> OpenFile {
        guard try await disk.run({ try self.space.makeRoom(at: self.folder) }),
            let file = try await fillOnDisk(path, using: make)
        else { return try await memory.add(path, using: make) }
        memory.removeAll()
        return file
    }

    /// `nil` if the drive has filled up meanwhile.
    private func fillOnDisk(_ path: FilePath, using make: Maker) async throws -> OpenFile? {
        let draft = folder / "\(UInt64.random(in: 0 ... .max)).\(Self.draftExtension)"
        index.withLock { _ = $0.drafts.insert(draft) }
        defer { index.withLock { _ = $0.drafts.remove(draft) } }

        do {
            try await disk.run { [folder] in try folder.createFolder() }
            try await make(draft)
            return try await disk.run { try self.admit(draft, as: path) }
        } catch {
            let free = try await disk.run {
                let free = try draft.freeSpace()
                try draft.remove()
                return free
            }
            let isFull = (error as? FileError)?.code.obstacle == .diskFull || free < Self.nearlyFull
            guard isFull, !Task.isCancelled else { throw error }
            return nil
        }
    }

    private func admit(_ draft: FilePath, as path: FilePath) throws -> OpenFile {
        let written = try Self.open(draft)
        try draft.move(to: path)
        let file = try Self.open(path)
        let isWithinLimit = index.withLock { index in
            index.bytes? += written.stamp.size
            return index.bytes.map { $0 <= byteLimit } ?? false
        }
        if !isWithinLimit { try evict(sparing: path) }
        try space.makeRoom(at: folder)
        return file
    }

    /// Goes a tenth below the limit, so that the folder is not listed again for every new file.
    private func evict(sparing newest: FilePath) throws {
        let paths = try folder.entries().map { folder / $0.name }
        let activeDrafts = index.withLock { $0.drafts }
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
        index.withLock { $0.bytes = total }
    }
}
