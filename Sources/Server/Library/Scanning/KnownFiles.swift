import Database
import EarshotAPI
import Files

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

/// What the last scan stored about one root, ticked off as the walk goes, so that only changes are read.
struct KnownFiles: Sendable {
    /// A larger folder is read in parts, so that it too can use every core.
    private static let filesPerChange = 64

    private struct File {
        let number: Int64
        let stamp: FileStamp
        let changed: Int64
        let isMissing: Bool
        let fault: SkippedFile.Reason?
        let needsAnotherTry: Bool

        func isUnchanged(as found: FoundFile) -> Bool {
            guard case .success(let status) = found.status else { return fault == .cannotOpen }
            return status.stamp == stamp && status.changed == changed
        }
    }

    private let root: MusicFolders.Root
    private var folders: [FilePath: [FilePath: File]] = [:]

    /// A file that was skipped for a passing reason is always read again. With `retriesAll`, so is one
    /// that seemed damaged, since that may have been the drive's fault.
    init(in root: MusicFolders.Root, retriesAll: Bool, db: Connection) throws {
        self.root = root
        try db.forEachRow(
            """
            SELECT path, name, file.number, size, modified, changed, is_missing, skip_reason
            FROM folder JOIN file ON file.folder = folder.number WHERE root = \(root.number) AND NOT is_replaced
            """
        ) { row in
            let fault: SkippedFile.Reason? = try row["skip_reason"]
            let needsAnotherTry =
                switch fault {
                case .cannotOpen, .needsFFmpeg, .stillCopying: true
                case .empty, .damaged, .tooSlow, .tooLarge: retriesAll
                case .badCueSheet, .noKnownTracks, nil: false
                }
            folders[try row["path"], default: [:]][try row["name"]] = try File(
                number: row["number"], stamp: FileStamp(row: row), changed: row["changed"],
                isMissing: row["is_missing"], fault: fault, needsAnotherTry: needsAnotherTry)
        }
    }

    mutating func changes(in path: FilePath, found: [FoundFile]) -> [FolderChange] {
        var known = folders.removeValue(forKey: path) ?? [:]
        var first = FolderChange(root: root, path: path)
        var toRead: [FoundFile] = []
        for var file in found {
            let old = known.removeValue(forKey: file.name).flatMap { $0.isUnchanged(as: file) ? $0 : nil }
            if let old, !old.needsAnotherTry {
                if old.isMissing { first.returned.append(old.number) }
            } else {
                file.knownFault = old?.isMissing == false ? old?.fault : nil
                toRead.append(file)
            }
        }
        first.vanished = known.values.filter { !$0.isMissing }.map(\.number)
        guard !(toRead.isEmpty && first.vanished.isEmpty && first.returned.isEmpty) else { return [] }

        return stride(from: 0, to: max(toRead.count, 1), by: Self.filesPerChange).map { start in
            var change = start == 0 ? first : FolderChange(root: root, path: path)
            change.toRead = Array(toRead.dropFirst(start).prefix(Self.filesPerChange))
            return change
        }
    }

    /// For the folders that the walk did not come across.
    mutating func remainingChanges() -> [FolderChange] {
        folders.keys.sorted().flatMap { changes(in: $0, found: []) }
    }
}
