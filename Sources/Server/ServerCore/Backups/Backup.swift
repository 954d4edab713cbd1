import Cryptography
import Database
import Foundation
import SystemSupport

/// A folder with all of a data folder that cannot be made again. Every call blocks.
public struct Backup: Sendable {
    public enum Failure: Error, CustomStringConvertible {
        case noLibrary(FilePath)
        case taken(FilePath)
        case noRoom(FilePath, needed: Int64)
        case damagedSource(FilePath, DatabaseError)
        case badCopy(FilePath, DatabaseError)
        case notABackup(FilePath)
        case unusable(FilePath, DatabaseError)
        case otherUser(FilePath, owner: String)

        public var description: String {
            switch self {
            case .noLibrary(let path): "there is no library in \(path). Specify its folder with --data."
            case .taken(let path): "\(path) already exists. Choose a new folder."
            case .noRoom(let path, let needed):
                "there is not enough space for a backup in \(path). Free \(needed / 1_000_000 + 1) MB there, or choose another location."
            case .damagedSource(let path, let cause):
                "no backup was made of \(path), because \(cause). Restore an earlier one with earshot restore."
            case .badCopy(let path, let cause):
                "the copy in \(path) failed its check, but the original is intact: \(cause). Check that drive."
            case .notABackup(let path):
                "\(path) is not a backup. Specify the folder that contains earshot.db."
            case .unusable(let path, let cause):
                "the backup \(path) cannot be used: \(cause). Nothing was changed. Try another."
            case .otherUser(let path, let owner):
                "\(path) belongs to \(owner), who would not be able to read files written by this user. Run it with: sudo -u '\(owner)'"
            }
        }
    }

    /// Beside the database. Their files are replaced or removed, but never changed in place.
    static let parts: [FilePath] = ["files", SecretBox.keyFile, "tls"]

    static let draftSuffix = ".earshot-part"

    public let path: FilePath

    public init(at path: FilePath) {
        self.path = path
    }

    /// Of a data folder that a server may be using. It appears whole and verified, or not at all.
    public static func make(of data: FilePath, at path: FilePath) throws -> Backup {
        guard try DataFolder.database(in: data).isPresent() else { throw Failure.noLibrary(data) }
        guard !path.exists else { throw Failure.taken(path) }
        let draft = path.parent / path.name.withSuffix(draftSuffix.utf8)
        try draft.removeAll()
        try checkRoom(for: data, at: path)
        try draft.createFolder()
        do {
            try copy(data, to: draft)
            try draft.move(to: path)
        } catch {
            try draft.removeAll()
            throw try explaining(error, from: data, at: path)
        }
        try (path.parent.isEmpty ? "." : path.parent).syncFolder()
        return Backup(at: path)
    }

    /// Twice the database's size, because it must not be the backup that fills the disk.
    static func spaceNeeded(for data: FilePath) throws -> Int64 {
        let database = DataFolder.database(in: data)
        return try database.isPresent() ? 2 * database.status().stamp.size : 0
    }

    static func checkRoom(for data: FilePath, at path: FilePath) throws {
        let missing = try spaceNeeded(for: data) - path.freeSpace()
        guard missing <= 0 else { throw Failure.noRoom(path, needed: missing) }
    }

    /// When it was made, in milliseconds since 1970. The upgrade of its app passwords may have written to it since.
    public func madeAt() throws -> Int64 {
        let written = try path.status().stamp.modified / 1_000_000
        guard let day = try? Date(path.name.description, strategy: .iso8601.year().month().day()) else {
            return written  // Only nightly ones are named by their date.
        }
        let start = Int64(day.timeIntervalSince1970) * 1000
        return written < start + 2 * 86_400_000 ? written : start + 86_400_000 / 2
    }

    /// Reads all of its database, and throws unless that could be restored.
    public func verify() throws {
        let database = DataFolder.database(in: path)
        guard try database.isPresent() else { throw Failure.notABackup(path) }
        try Database.check(at: database, migrations: Migration.all)
    }

    /// Of the server whose data it holds.
    func serverID() throws -> String? {
        try Database.peek(at: DataFolder.database(in: path)) { db in
            try db.first("SELECT id FROM server") { try $0["id"] }
        }
    }

    /// Whether an error of `verify` is the file's fault, and not one such as a lack of memory, which may pass.
    static func showsDamage(_ error: any Error) -> Bool {
        switch error {
        case DatabaseError.damaged, Failure.notABackup: true
        default: false
        }
    }

    /// Checks it, and leaves a copy in the data folder, which takes its place when that is next opened.
    /// Returns the folder that will hold what it replaces, if anything.
    @discardableResult
    public func stage(in data: FilePath) throws -> FilePath {
        do {
            try verify()
        } catch let fault as DatabaseError where fault.obstacle == nil {
            throw Failure.unusable(path, fault)
        }
        try data.createFolder()
        if let owner = try data.otherOwner() { throw Failure.otherUser(data, owner: owner) }
        let checked = data / "restore.unchecked"
        try checked.removeAll()
        _ = try Self.make(of: path, at: checked)
        try (checked / "files").createFolder()
        // The backup may have lost some on its way here. A file's name changes with its bytes, so none can clash.
        try (data / "files").mirror(to: checked / "files")
        return try Restoration(in: data).stage(checked)
    }

    private static func copy(_ data: FilePath, to draft: FilePath) throws {
        // Before and after, for the files that go, and that come, while the database is copied.
        for part in parts { try (data / part).mirror(to: draft / part) }
        try Database.copy(DataFolder.database(in: data), to: DataFolder.database(in: draft))
        for part in parts { try (data / part).mirror(to: draft / part) }
        try Backup(at: draft).verify()
        try AppPasswordUpgrade.run(onCopy: DataFolder.database(in: draft), keyIn: draft)
    }

    /// Tells damage in the original from damage that the copying has done.
    private static func explaining(
        _ error: any Error, from data: FilePath, at path: FilePath
    ) throws -> any Error {
        guard let fault = error as? DatabaseError, fault.isDamage else { return error }
        do {
            try Backup(at: data).verify()
            return Failure.badCopy(path, fault)
        } catch let own as DatabaseError where own.isDamage {
            return Failure.damagedSource(data, own)
        }
    }
}
