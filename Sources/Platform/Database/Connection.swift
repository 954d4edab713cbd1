import CSQLite
import SystemSupport

/// One open SQLite connection, lent for the length of a transaction or of some upkeep.
public final class Connection {
    private static let cachedStatementLimit = 200

    let handle: OpaquePointer
    private var statements: [SQLText: Statement] = [:]

    /// An exclusive one keeps the log's index in memory instead of a file, and so keeps other processes out.
    init(_ path: FilePath, readOnly: Bool, isExclusive: Bool = false) throws {
        let access = readOnly ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE
        var opened: OpaquePointer?
        let status = path.withCString {
            sqlite3_open_v2($0, &opened, access | SQLITE_OPEN_NOMUTEX, isExclusive ? "unix-excl" : "unix")
        }
        guard status == SQLITE_OK, let opened else {
            defer { sqlite3_close(opened) }
            throw DatabaseError(on: opened)
        }
        handle = opened
        sqlite3_busy_timeout(handle, 5000)
        if !readOnly {
            try executeScript(
                """
                PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY;
                PRAGMA secure_delete = ON
                """)
        }
    }

    deinit {
        statements = [:]
        sqlite3_close_v2(handle)
    }

    /// Runs one statement, and returns how many rows it changed.
    @discardableResult
    public func execute(_ sql: SQL) throws -> Int {
        try forEachRow(sql) { _ in }
        return Int(sqlite3_changes(handle))
    }

    /// Runs an `INSERT` of one row, and returns that row's number.
    public func insert(_ sql: SQL) throws -> Int64 {
        try execute(sql)
        return sqlite3_last_insert_rowid(handle)
    }

    /// Visits the rows one at a time, so that a large result is never held whole.
    public func forEachRow(_ sql: SQL, _ visit: (Row) throws -> Void) throws {
        try statement(for: sql.text).run(with: sql.values, visit: visit)
    }

    public func all<Value>(_ sql: SQL, _ decode: (Row) throws -> Value) throws -> [Value] {
        var values: [Value] = []
        try forEachRow(sql) { values.append(try decode($0)) }
        return values
    }

    public func first<Value>(_ sql: SQL, _ decode: (Row) throws -> Value) throws -> Value? {
        try all(sql, decode).first
    }

    /// For a statement that always returns a row, such as a count.
    public func one<Value>(_ sql: SQL, _ decode: (Row) throws -> Value) throws -> Value {
        guard let value = try first(sql, decode) else { throw DatabaseError.noRow }
        return value
    }

    /// A `visit` may run the very SQL whose rows it is given, and then needs a statement of its own.
    private func statement(for text: SQLText) throws(DatabaseError) -> Statement {
        if let kept = statements[text], !kept.isRunning { return kept }
        if statements.count >= Self.cachedStatementLimit { statements = [:] }
        let new = try Statement(String(decoding: text.bytes, as: UTF8.self), on: handle)
        statements[text] = new
        return new
    }

    /// Runs any number of statements that take no parameters.
    func executeScript(_ script: String) throws(DatabaseError) {
        guard sqlite3_exec(handle, script, nil, nil, nil) == SQLITE_OK else {
            throw DatabaseError(on: handle)
        }
    }

    /// For a connection that is lent outside any transaction.
    public func inTransaction<Value>(_ body: (Connection) throws -> Value) throws -> Value {
        try transaction("BEGIN IMMEDIATE", body)
    }

    func transaction<Value>(_ begin: SQL, _ body: (Connection) throws -> Value) throws -> Value {
        try execute(begin)
        do {
            let value = try body(self)
            try execute("COMMIT")
            return value
        } catch {
            // After some errors, a full disk among them, SQLite has already rolled back.
            if sqlite3_get_autocommit(handle) == 0 { try execute("ROLLBACK") }
            throw error
        }
    }
}
