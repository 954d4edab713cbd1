import Files

/// One step forward in a database's format. Its number is its place in the list, from 1.
public struct Migration: Sendable {
    let script: String

    public init(_ script: String) {
        self.script = script
    }
}

extension Connection {
    /// Applies the steps that the file has not had, all or none, after copying it to `NAME.vN.backup`.
    func migrate(with migrations: [Migration], at path: FilePath) throws {
        let version = try version(among: migrations)
        if (1..<max(migrations.count, 1)).contains(version) {
            try copy(to: FilePath(bytes: path.bytes + ".v\(version).backup".utf8))
        }
        // Writing even when there is nothing to apply finds a read-only file now, not at the first change.
        try transaction("BEGIN IMMEDIATE") { _ in
            for migration in migrations.dropFirst(version) { try executeScript(migration.script) }
            try executeScript("PRAGMA user_version = \(migrations.count)")
        }
    }

    /// How many of the steps the file has had.
    func version(among migrations: [Migration]) throws -> Int {
        let version: Int = try one("PRAGMA user_version") { try $0["user_version"] }
        guard (0...migrations.count).contains(version) else {
            throw DatabaseError.fromNewerRelease(found: version, supported: migrations.count)
        }
        return version
    }
}
