import Files
import Foundation

/// One backup a day in the data folder, named by its date. Every call blocks.
public struct NightlyBackups: Sendable {
    /// A machine that is off at this hour makes its backup when it is next on.
    private static let hour = 3.0

    private let data: FilePath
    private let count: Int

    /// - Parameter count: How many to keep.
    public init(of data: FilePath, keeping count: Int) {
        self.data = data
        self.count = count
    }

    static func folder(in data: FilePath) -> FilePath { data / "backups" }

    /// The oldest first. Nothing else in their folder is ever removed, but for their drafts.
    public func all() throws(FileError) -> [Backup] {
        try dated(suffix: "").map(Backup.init)
    }

    /// Returns the new one, unless last night's is there already.
    public func catchUp(now: Date, in zone: TimeZone = .current) throws -> Backup? {
        let day = (now - Self.hour * 3600).formatted(
            Date.ISO8601FormatStyle(timeZone: zone).year().month().day())
        let path = Self.folder(in: data) / FilePath(day)
        guard count > 0, !path.exists else { return nil }
        try removeDrafts()
        let new = try Backup.make(of: data, at: path)
        // The new one stays, even if the clock has gone back.
        for old in try all().filter({ $0.path != path }).dropLast(count - 1) { try old.path.removeAll() }
        return new
    }

    /// Those that a kill has left.
    private func removeDrafts() throws(FileError) {
        for draft in try dated(suffix: Backup.draftSuffix) { try draft.removeAll() }
    }

    private func dated(suffix: String) throws(FileError) -> [FilePath] {
        let folder = Self.folder(in: data)
        return try (folder.exists ? folder.entries() : [])
            .filter { $0.name.description.wholeMatch(of: /\d{4}-\d\d-\d\d(.*)/)?.1 == suffix[...] }
            .map { folder / $0.name }
    }
}
