import Database
import Files

/// Part of the difference between a folder and what is stored about it.
struct FolderChange: Sendable {
    let root: MusicFolders.Root
    let path: FilePath
    /// New, changed, or unreadable last time.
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
        let isMissing: Bool
        let wasSkipped: Bool
    }

    private let root: MusicFolders.Root
    private var folders: [FilePath: [FilePath: File]] = [:]

    init(in root: MusicFolders.Root, db: Connection) throws {
        self.root = root
        try db.forEachRow(
            """
            SELECT path, name, file.number, size, modified, is_missing, skip_reason IS NOT NULL AS was_skipped
            FROM folder JOIN file ON file.folder = folder.number WHERE root = \(root.number)
            """
        ) { row in
            folders[try row["path"], default: [:]][try row["name"]] = try File(
                number: row["number"], stamp: FileStamp(row: row), isMissing: row["is_missing"],
                wasSkipped: row["was_skipped"])
        }
    }

    mutating func changes(in path: FilePath, found: [FoundFile]) -> [FolderChange] {
        var known = folders.removeValue(forKey: path) ?? [:]
        var first = FolderChange(root: root, path: path)
        var toRead: [FoundFile] = []
        for file in found {
            if let old = known.removeValue(forKey: file.name), file.stamp == .success(old.stamp),
                !old.wasSkipped
            {
                if old.isMissing { first.returned.append(old.number) }
            } else {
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
