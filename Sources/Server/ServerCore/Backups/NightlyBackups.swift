import Database
import Foundation
import SystemSupport

/// One verified backup a day in the data folder, named by its date. Every call blocks.
public struct NightlyBackups: Sendable {
    /// A machine that is off at this hour makes its backup when it is next on.
    private static let hour = 3.0
    private static let replacementSuffix = ".earshot-new"

    private let data: FilePath
    let count: Int

    /// - Parameter count: How many to keep.
    public init(of data: FilePath, keeping count: Int) {
        self.data = data
        self.count = count
    }

    public static func folder(in data: FilePath) -> FilePath { data / "backups" }

    /// The oldest first. Nothing else in their folder is ever removed, but for their drafts.
    public func all() throws(FileError) -> [Backup] {
        try dated(suffix: "").map(Backup.init)
    }

    /// The latest that passes its check, and the later ones that do not.
    public func survey() throws -> (latestGood: Backup?, unusable: [Backup]) {
        var unusable: [Backup] = []
        for backup in try all().reversed() {
            if case .success = Result(catching: backup.verify) { return (backup, unusable) }
            unusable.append(backup)
        }
        return (nil, unusable)
    }

    /// The one that should be there at this time.
    public func due(at now: Date, in zone: TimeZone = .current) -> Backup {
        let day = (now - Self.hour * 3600).formatted(
            Date.ISO8601FormatStyle(timeZone: zone).year().month().day())
        return Backup(at: Self.folder(in: data) / FilePath(day))
    }

    /// Returns the new one, unless a good one of last night is there already. Only a success removes any.
    public func catchUp(now: Date, in zone: TimeZone = .current) throws -> Backup? {
        guard count > 0 else { return nil }
        let path = due(at: now, in: zone).path
        if path.exists, try !Self.isDamaged(Backup(at: path)) { return nil }
        try removeDrafts()
        // A damaged one of the same night stays until its replacement has been verified.
        let place = path.exists ? path.withSuffix(Self.replacementSuffix.utf8) : path
        let new = try Backup.make(of: data, at: place)
        if new.path != path {
            try path.removeAll()
            try new.path.move(to: path)
        }
        try rotate(keeping: Backup(at: path))
        return Backup(at: path)
    }

    /// Throws what would stop the next one, as far as that can be told without making it.
    public func checkPossible() throws {
        let folder = Self.folder(in: data)
        if folder.exists {
            _ = try folder.entries()
            try folder.checkWritable()
        }
        try Backup.checkRoom(for: data, at: folder)
    }

    /// Why the server's last attempt failed, for `earshot doctor`. `nil` if it did not.
    public func lastFailure() throws -> String? {
        guard try failureFile.isPresent() else { return nil }
        return String(decoding: try failureFile.contents(limit: 1 << 16), as: UTF8.self)
    }

    func record(failure: String?) throws {
        guard let failure else { return try failureFile.remove() }
        try failureFile.replace(with: Array(failure.utf8))
    }

    private var failureFile: FilePath { data / "backup-failure.txt" }

    /// The new one stays, even if the clock has gone back. A damaged one never takes the place of a good one.
    private func rotate(keeping new: Backup) throws {
        let server = try new.serverID()
        var kept = [server: 1]
        var lostKey = try Database.peek(at: DataFolder.database(in: new.path)) {
            try UndecryptableAppPasswords(in: $0, of: new.path)
        }
        for old in try all().reversed() where old.path != new.path {
            // One that cannot be judged now, such as a newer release's, is left alone.
            guard case .success(let isDamaged) = Result(catching: { try Self.isDamaged(old) }) else {
                continue
            }
            // The last one that holds a lost key is the only way to get it back.
            let hasLostKey = try lostKey?.isKept(in: old) == true
            if hasLostKey { lostKey = nil }
            if !isDamaged {
                // If the database was lost and made anew, the last backup of the old one is all that is left of it.
                let id = try old.serverID()
                kept[id, default: 0] += 1
                if kept[id, default: 0] <= (id == server ? count : 1) { continue }
            }
            if !hasLostKey { try old.path.removeAll() }
        }
    }

    private static func isDamaged(_ backup: Backup) throws -> Bool {
        do {
            try backup.verify()
            return false
        } catch  where Backup.showsDamage(error) {
            return true
        }
    }

    /// Those that a kill has left.
    private func removeDrafts() throws(FileError) {
        for suffix in [
            Backup.draftSuffix, Self.replacementSuffix, Self.replacementSuffix + Backup.draftSuffix,
        ] {
            for draft in try dated(suffix: suffix) { try draft.removeAll() }
        }
    }

    private func dated(suffix: String) throws(FileError) -> [FilePath] {
        let folder = Self.folder(in: data)
        return try (folder.exists ? folder.entries() : [])
            .filter { $0.name.description.wholeMatch(of: /\d{4}-\d\d-\d\d(.*)/)?.1 == suffix[...] }
            .map { folder / $0.name }
    }
}
