import Synchronization

/// Keeps space free on a drive by removing the least recently used files of the caches on it. Every call blocks.
public final class CacheSpace: Sendable {
    private let folders: [FilePath]
    private let wanted: @Sendable (DriveSpace) throws -> Int64
    private let evicting = Mutex(())

    /// - Parameter wanted: How many bytes are to stay free.
    public init(
        folders: [FilePath], keepingFree wanted: @escaping @Sendable (DriveSpace) throws -> Int64 = \.margin
    ) {
        self.folders = folders
        self.wanted = wanted
    }

    /// Makes room on the drive of `place`, and returns whether there is enough now.
    @discardableResult
    public func makeRoom(at place: FilePath) throws -> Bool {
        guard try shortage(at: place) > 0 else { return true }
        return try evicting.withLock { _ in
            let missing = try shortage(at: place)
            guard missing > 0 else { return true }
            // A tenth more, so that the folders are not listed again for every new file.
            try remove(bytes: missing + wanted(place.driveSpace()) / 10, fromDriveOf: place)
            return try shortage(at: place) <= 0
        }
    }

    /// Removes the half-written files that a kill has left. Call it before any cache is used.
    public func removeDrafts() throws {
        for folder in folders where try folder.isPresent() {
            for entry in try folder.entries() where entry.name.fileExtension == FileCache.draftExtension {
                try (folder / entry.name).remove()
            }
        }
    }

    private func shortage(at place: FilePath) throws -> Int64 {
        let drive = try place.driveSpace()
        // Some network drives report no size at all.
        return drive.total == 0 ? 0 : try wanted(drive) - drive.free
    }

    private func remove(bytes goal: Int64, fromDriveOf place: FilePath) throws {
        let total = try place.driveSpace().total
        // A cache may be a link to another drive, where removing files would not help.
        let neighbours = try folders.filter { try $0.isPresent() && $0.driveSpace().total == total }
        let files = try neighbours.flatMap(Self.finishedFiles)
        var freed: Int64 = 0
        for file in files.sorted(by: { $0.stamp.modified < $1.stamp.modified }) where freed < goal {
            if try Self.removeUnlessInUse(file.path) { freed += file.stamp.size }
        }
    }

    private static func removeUnlessInUse(_ path: FilePath) throws(FileError) -> Bool {
        do {
            return try OpenFile(path).removeUnlessInUse()
        } catch {
            // Its own cache may have just removed it.
            guard error.code == .notFound else { throw error }
            return true
        }
    }

    private static func finishedFiles(in folder: FilePath) throws -> [(path: FilePath, stamp: FileStamp)] {
        let paths = try folder.entries()
            .filter { $0.name.fileExtension != FileCache.draftExtension }
            .map { folder / $0.name }
        return zip(paths, paths.statuses()).compactMap { path, outcome in
            guard case .success(let status) = outcome, status.kind == .file else { return nil }
            return (path, status.stamp)
        }
    }
}
