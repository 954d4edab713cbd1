import Database
import Files

/// A folder with all of a data folder that cannot be made again. Every call blocks.
public struct Backup: Sendable {
    public enum Failure: Error, CustomStringConvertible {
        case noLibrary(FilePath)
        case taken(FilePath)
        case noRoom(FilePath, needed: Int64)
        case notABackup(FilePath)
        case unusable(FilePath, DatabaseError)
        case otherUser(FilePath, owner: String)

        public var description: String {
            switch self {
            case .noLibrary(let path): "there is no library in \(path). Name its folder with --data."
            case .taken(let path): "\(path) is there already. Name a folder that does not exist yet."
            case .noRoom(let path, let needed):
                "there is no room for a backup in \(path). Free \(needed / 1_000_000 + 1) MB there, or choose another place."
            case .notABackup(let path): "\(path) is not a backup. Name the folder that holds earshot.db."
            case .unusable(let path, let cause):
                "the backup \(path) cannot be used: \(cause). Nothing was changed. Try another."
            case .otherUser(let path, let owner):
                "\(path) belongs to \(owner), who could not read what this user writes. Run it with: sudo -u '\(owner)'"
            }
        }
    }

    /// Beside the database. Their files are replaced or removed, but never changed in place.
    static let parts: [FilePath] = ["files", "secret.key", "tls"]

    static let draftSuffix = ".earshot-part"

    public let path: FilePath

    public init(at path: FilePath) {
        self.path = path
    }

    /// Of a data folder that a server may be using. It appears whole, or not at all.
    public static func make(of data: FilePath, at path: FilePath) throws -> Backup {
        let database = DataFolder.database(in: data)
        guard try database.isPresent() else { throw Failure.noLibrary(data) }
        guard !path.exists else { throw Failure.taken(path) }
        let draft = path.parent / FilePath(bytes: path.name.bytes + draftSuffix.utf8)
        try draft.removeAll()
        try draft.createFolder()
        do {
            // It must not be the backup that fills the disk.
            let missing = try 2 * database.status().stamp.size - draft.freeSpace()
            guard missing <= 0 else { throw Failure.noRoom(path, needed: missing) }
            // Before and after, for the files that go, and that come, while the database is copied.
            for part in parts { try (data / part).mirror(to: draft / part) }
            try Database.copy(database, to: DataFolder.database(in: draft))
            for part in parts { try (data / part).mirror(to: draft / part) }
            try draft.move(to: path)
        } catch {
            try draft.removeAll()
            throw error
        }
        return Backup(at: path)
    }

    /// Checks it, and leaves a copy in the data folder, which takes its place when that is next opened.
    public func stage(in data: FilePath) throws {
        guard try DataFolder.database(in: path).isPresent() else { throw Failure.notABackup(path) }
        try data.createFolder()
        if let owner = try data.otherOwner() { throw Failure.otherUser(data, owner: owner) }
        let checked = data / "restore.unchecked"
        try checked.removeAll()
        do {
            _ = try Self.make(of: path, at: checked)
            try Database.check(at: DataFolder.database(in: checked), migrations: Migration.all)
        } catch let fault as DatabaseError where fault.obstacle == nil {
            try checked.removeAll()
            throw Failure.unusable(path, fault)
        }
        try (checked / "files").createFolder()
        try Restoration(in: data).stage(checked)
    }
}
