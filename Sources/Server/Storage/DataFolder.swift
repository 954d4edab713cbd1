import Cryptography
import Database
import Files

/// The one folder that Earshot writes to, held against a second process for as long as this lasts.
public final class DataFolder: Sendable {
    public enum Failure: Error, CustomStringConvertible {
        case unwritable(FilePath, SystemError)
        case inUse(FilePath)
        case unusableDatabase(FilePath, DatabaseError)

        public var description: String {
            switch self {
            case .unwritable(let path, let cause):
                "cannot write to the data folder \(path): \(cause). Choose another with --data, or fix its permissions."
            case .inUse(let path):
                "another Earshot is using the data folder \(path). Stop that one, or choose another with --data."
            case .unusableDatabase(let path, let cause):
                if case .fromNewerRelease = cause {
                    "cannot open \(path): \(cause). Upgrade Earshot; the file was not changed."
                } else if cause.obstacle == .diskFull {
                    "cannot open \(path): \(cause). Free some space: the cache folder beside it can be deleted."
                } else {
                    "cannot open \(path): \(cause). Fix that, restore a backup, or choose another folder with --data."
                }
            }
        }
    }

    /// Absolute, and without symbolic links.
    public let path: FilePath
    public let database: Database
    /// Tells this server from all others.
    public let serverID: String
    /// Signs what the server hands out and must recognise later.
    public let signingKey: [UInt8]
    private let lock: FileLock

    /// Creates the folder and its database if need be.
    public init(at given: FilePath) async throws {
        let claim: FileLock?
        do throws(FileError) {
            try given.createFolder()
            path = try given.resolved()
            claim = try FileLock(path / "earshot.lock")
            if claim != nil { try Restoration(in: path).finish() }
        } catch {
            throw Failure.unwritable(given, error.code)
        }
        guard let claim else { throw Failure.inUse(given) }
        lock = claim

        let file = Self.database(in: path)
        do {
            database = try await Database(file, migrations: Migration.all)
            (serverID, signingKey) = try await database.write { db in
                try db.execute(
                    """
                    INSERT INTO server (id, signing_key)
                    SELECT \([UInt8].random(count: 16).hex), \([UInt8].random(count: 32))
                    WHERE NOT EXISTS (SELECT 1 FROM server)
                    """)
                return try db.one("SELECT id, signing_key FROM server") { row -> (String, [UInt8]) in
                    try (row["id"], row["signing_key"])
                }
            }
        } catch let error as DatabaseError {
            throw Failure.unusableDatabase(file, error)
        }
    }

    public static func database(in folder: FilePath) -> FilePath {
        folder / "earshot.db"
    }

    /// A folder for the users' own files. It may not exist yet.
    public func files(_ name: FilePath) -> FilePath {
        Self.files(name, in: path)
    }

    public static func files(_ name: FilePath, in folder: FilePath) -> FilePath {
        folder / "files" / name
    }

    /// A folder for files that can be made again.
    public func cache(_ name: FilePath, byteLimit: Int64) -> FileCache {
        FileCache(folder: path / "cache" / name, byteLimit: byteLimit)
    }
}
