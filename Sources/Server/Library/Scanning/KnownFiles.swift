import Database
import EarshotAPI
import SystemSupport

/// Part of the difference between a folder and what is stored about it.
struct FolderChange: Sendable {
    let root: MusicFolders.Root
    let path: FilePath
    /// New, changed, or worth another try.
    var toRead: [FoundFile] = []
    /// The numbers of files that are no longer there.
    var vanished: [Int64] = []
    /// The numbers of missing files that are back, unchanged.
    var returned: [Int64] = []

    func fullPath(of file: FoundFile) -> FilePath { root.path / path / file.name }
}

/// What the last scan stored about one root. A walk's listings are held against it, so that only changes are read.
struct KnownFiles: Sendable {
    /// A larger folder is read in parts, so that it too can use every core.
    private static let filesPerChange = 64

    private struct File {
        let number: Int64
        let stamp: FileStamp
        let changed: Int64
        let isMissing: Bool
        let fault: SkippedFile.Reason?

        func isUnchanged(as found: FoundFile) -> Bool {
            guard case .success(let status) = found.status else { return fault == .cannotOpen }
            return status.stamp == stamp && status.changed == changed
                && found.linksToOtherRoot == (fault == .linksToOtherFolder)
        }
    }

    let root: MusicFolders.Root
    /// A file that was skipped for a passing reason is always read again. With this, so is one that seemed
    /// damaged, since that may have been the drive's fault.
    let retriesAll: Bool

    func folders(in db: Connection) throws -> Set<FilePath> {
        Set(try db.all("SELECT path FROM folder WHERE root = \(root.number)") { try $0["path"] })
    }

    func changes(in listing: FolderListing, db: Connection) throws -> [FolderChange] {
        var known = try files(in: listing.path, db: db)
        var first = FolderChange(root: root, path: listing.path)
        var toRead: [FoundFile] = []
        for var file in listing.files {
            let old = known.removeValue(forKey: file.name).flatMap { $0.isUnchanged(as: file) ? $0 : nil }
            if let old, !needsAnotherTry(after: old.fault) {
                if old.isMissing { first.returned.append(old.number) }
            } else {
                file.knownFault = old?.isMissing == false ? old?.fault : nil
                toRead.append(file)
            }
        }
        first.vanished = known.values.filter { !$0.isMissing }.map(\.number)
        guard !(toRead.isEmpty && first.vanished.isEmpty && first.returned.isEmpty) else { return [] }

        return stride(from: 0, to: max(toRead.count, 1), by: Self.filesPerChange).map { start in
            var change = start == 0 ? first : FolderChange(root: root, path: listing.path)
            change.toRead = Array(toRead.dropFirst(start).prefix(Self.filesPerChange))
            return change
        }
    }

    private func files(in path: FilePath, db: Connection) throws -> [FilePath: File] {
        var files: [FilePath: File] = [:]
        try db.forEachRow(
            """
            SELECT name, file.number, size, modified, changed, is_missing, skip_reason
            FROM folder JOIN file ON file.folder = folder.number
            WHERE root = \(root.number) AND path = \(path) AND NOT is_replaced
            """
        ) { row in
            files[try row["name"]] = try File(
                number: row["number"], stamp: FileStamp(row: row), changed: row["changed"],
                isMissing: row["is_missing"], fault: row["skip_reason"])
        }
        return files
    }

    private func needsAnotherTry(after fault: SkippedFile.Reason?) -> Bool {
        switch fault {
        case .cannotOpen, .needsFFmpeg, .stillCopying: true
        case .empty, .damaged, .tooSlow, .tooLarge: retriesAll
        case .badCueSheet, .noKnownTracks, .linksToOtherFolder, .locked, .unsupported, .video,
            .badSmartPlaylist, nil:
            false
        }
    }
}
