import CSQLite
import SystemSupport

extension Connection {
    /// Reads the whole file, or one table with its indexes, and throws `DatabaseError.damaged` unless it is sound.
    public func checkIntegrity(of table: String? = nil) throws {
        let check: SQL =
            table.map { "SELECT * FROM pragma_integrity_check(\($0)) LIMIT 1" } ?? "PRAGMA integrity_check(1)"
        let finding: String = try one(check) { try $0["integrity_check"] }
        guard finding == "ok" else {
            throw DatabaseError.damaged(finding.split(separator: "\n").last.map(String.init) ?? finding)
        }
    }

    /// Writes the file anew, so that nothing that was deleted can be found in it or in its log.
    public func compact() throws {
        // The working copy is as large as the database.
        try executeScript("PRAGMA temp_store = FILE; VACUUM; PRAGMA temp_store = MEMORY")
        let isBusy: Bool = try one("PRAGMA wal_checkpoint(TRUNCATE)") { try $0["busy"] }
        if isBusy { throw DatabaseError.sqlite(code: SQLITE_BUSY, message: "another process is reading it") }
    }

    /// Page for page and as of one moment, into a single file that appears only when it is whole.
    func copy(to path: FilePath) throws {
        let draft = path.withSuffix(".part".utf8)
        do {
            try draft.write([])
            try copyPages(to: Connection(draft, readOnly: false))
            try draft.move(to: path)
        } catch {
            for suffix in ["", "-wal", "-shm"] { try draft.withSuffix(suffix.utf8).remove() }
            throw error
        }
    }

    /// SQLite deletes it when it is closed.
    func temporaryCopy() throws -> Connection {
        let copy = try Connection("", readOnly: false)
        try copyPages(to: copy)
        return copy
    }

    private func copyPages(to target: Connection) throws {
        try target.executeScript("PRAGMA journal_mode = OFF")
        let backup = sqlite3_backup_init(target.handle, "main", handle, "main")
        let status = backup.map { sqlite3_backup_step($0, -1) }
        sqlite3_backup_finish(backup)
        guard status == SQLITE_DONE else { throw DatabaseError(on: target.handle) }
        // The first page has brought the source's mode along.
        try target.executeScript("PRAGMA schema_version; PRAGMA journal_mode = DELETE")
    }
}
