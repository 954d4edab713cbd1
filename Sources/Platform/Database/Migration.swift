import CSQLite
import SystemSupport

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
            try backUp(as: path.withSuffix(".v\(version)".utf8))
        }
        do {
            // Writing even when there is nothing to apply finds a read-only file now, not at the first change.
            try inTransaction { _ in
                for migration in migrations.dropFirst(version) { try executeScript(migration.script) }
                try executeScript("PRAGMA user_version = \(migrations.count)")
            }
        } catch DatabaseError.cannotWrite(.diskFull) where version == migrations.count {
            // It can still be read.
        }
    }

    /// The copy of a damaged file ends in `.damaged` instead, and so never replaces a good backup.
    private func backUp(as name: FilePath) throws {
        let copied = name.withSuffix(".unchecked".utf8)
        try copy(to: copied)
        do {
            try Connection(copied, readOnly: true).checkIntegrity()
            try copied.move(to: name.withSuffix(".backup".utf8))
        } catch let fault as DatabaseError where fault.isDamage {
            try copied.move(to: name.withSuffix(".damaged".utf8))
            if case .success = Result(catching: { try checkIntegrity() }) {
                throw DatabaseError.sqlite(
                    code: SQLITE_IOERR, message: "its drive did not store a backup correctly")
            }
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
