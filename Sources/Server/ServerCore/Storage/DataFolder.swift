import Cryptography
import Database
import SystemSupport

/// The one folder that Earshot writes to, held against a second process for as long as this lasts.
public final class DataFolder: Sendable {
    public enum Failure: Error, CustomStringConvertible {
        case unwritable(FilePath, SystemError)
        case inUse(FilePath)
        case unusableDatabase(FilePath, DatabaseError)

        public var description: String {
            switch self {
            case .unwritable(let path, let cause) where cause.obstacle == .diskFull:
                "cannot write to the data folder \(path): \(cause). Free some space, or choose another with --data."
            case .unwritable(let path, let cause):
                "cannot write to the data folder \(path): \(cause). Choose another with --data, or fix its permissions."
            case .inUse(let path):
                "another Earshot is using the data folder \(path). Stop that one, or choose another with --data."
            case .unusableDatabase(let path, let cause):
                if case .fromNewerRelease = cause {
                    "cannot open \(path): \(cause). Upgrade Earshot; the file was not changed."
                } else if cause.obstacle == .diskFull {
                    "cannot open \(path): \(cause). Free some space: creating or upgrading it needs twice its size."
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
    /// Encrypts the secrets in the database, under `secret.key`.
    public let secretBox: SecretBox
    /// What the owner should know about this opening, such as what a restore has done to sign-ins.
    public let notes: [String]
    let space: DiskSpace
    private let lock: FileLock
    private let disk = BlockingPool(name: "data-folder", threads: 1)

    /// Creates the folder and its database if need be.
    public init(at given: FilePath) async throws {
        var notes: [String] = []
        do {
            let path = try await disk.run {
                try given.createFolder()
                return try given.resolved()
            }
            self.path = path
            guard let claim = try FileLock(Self.lockFile(in: path)) else { throw Failure.inUse(given) }
            lock = claim
            space = DiskSpace(of: path)
            notes += try await disk.run { [space] in try Self.prepare(path, space: space) }
            secretBox = try await disk.run { try SecretBox(makingKeyIn: path) }
        } catch let error as FileError {
            throw Failure.unwritable(given, error.code)
        }

        do {
            let opened = try await Self.openDatabase(in: path)
            database = opened.database
            (serverID, signingKey) = try await database.write(Self.identity)
            notes += opened.notes
        } catch let error as DatabaseError {
            throw Failure.unusableDatabase(Self.database(in: path), error)
        }
        // Backups that cannot be listed are for `DataMonitor` to report, and must not stop the start.
        let lost = try? await disk.run { [path, serverID] in
            try LostDatabase(in: path, replacedBy: serverID)?.advice
        }
        if let lost { notes.append(lost) }
        self.notes = notes
    }

    /// Opens the database and brings it up to date, without holding the folder.
    public static func openDatabase(in folder: FilePath) async throws -> (database: Database, notes: [String])
    {
        let file = database(in: folder)
        let database = try await Database(file, migrations: Migration.all)
        var notes: [String] = []
        do {
            try await database.maintain { try AppPasswordUpgrade.run(on: $0, keyIn: folder) }
        } catch {
            notes.append(AppPasswordUpgrade.note(on: error, about: file))
        }
        // Damage that keeps them from being read is for `DataMonitor` to report, and must not stop the start.
        let lostKey = try? await database.read { try UndecryptableAppPasswords(in: $0, of: folder)?.advice }
        if let lostKey { notes.append(lostKey) }
        let disk = BlockingPool(name: "old-copies", threads: 1)
        notes += try await disk.run { AppPasswordUpgrade.run(onCopiesIn: folder) }
        if database.isExclusive {
            notes.append(
                "The disk is full, so other earshot commands cannot open the database. Free some space, and restart."
            )
        }
        return (database, notes)
    }

    /// Whether a process has this data folder open.
    public static func isInUse(_ folder: FilePath) throws -> Bool {
        let file = lockFile(in: folder)
        return try file.exists && FileLock(file) == nil
    }

    private static func lockFile(in folder: FilePath) -> FilePath {
        folder / "earshot.lock"
    }

    /// Closes the database, and lets the folder be opened again.
    public func close() async {
        await database.close()
        lock.release()
    }

    /// Writes what a listener cannot do without, such as a sign-in. On a full disk it uses the reserved space.
    public func writeUrgently(_ body: @escaping @Sendable (Connection) throws -> Void) async throws {
        do {
            try await database.write(body)
        } catch DatabaseError.cannotWrite(.diskFull) {
            try await disk.run { [space] in try space.makeRoomUrgently() }
            try await database.write(body)
        }
    }

    /// Makes room, and finishes a restore. Returns the notes. Blocks.
    private static func prepare(_ path: FilePath, space: DiskSpace) throws -> [String] {
        var notes: [String] = []
        do {
            try space.cacheSpace.removeDrafts()
            try space.makeRoomUrgently()
        } catch {
            notes.append("The caches cannot be shrunk: \(error). Delete \(path / "cache").")
        }
        if let report = try Restoration(in: path).finish() { notes.append("Restored a backup. \(report)") }
        return notes
    }

    @Sendable private static func identity(in db: Connection) throws -> (String, [UInt8]) {
        try db.execute(
            """
            INSERT INTO server (id, signing_key)
            SELECT \([UInt8].random(count: 16).hex), \([UInt8].random(count: 32))
            WHERE NOT EXISTS (SELECT 1 FROM server)
            """)
        return try db.one("SELECT id, signing_key FROM server") { try ($0["id"], $0["signing_key"]) }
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
        FileCache(folder: path / "cache" / name, byteLimit: byteLimit, space: space.cacheSpace)
    }
}
