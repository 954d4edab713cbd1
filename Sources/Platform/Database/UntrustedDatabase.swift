import CSQLite
import SystemSupport

/// An SQLite file that someone else has made. It is only read, and only from its plain tables, so that none of its
/// views, triggers or virtual tables ever runs. Every call blocks.
public struct UntrustedDatabase {
    public static let signature = Array("SQLite format 3\0".utf8)
    private static let valueByteLimit: Int32 = 8 << 20

    private let db: Connection

    /// Lends it for a limited time. SQLite may make files beside it, to read its log.
    public static func read<Value>(
        at path: FilePath, within timeLimit: Duration, _ body: (UntrustedDatabase) throws -> Value
    ) throws -> Value {
        let db = try Connection(path, readOnly: true)
        var deadline = ContinuousClock.now + timeLimit
        return try withUnsafeMutablePointer(to: &deadline) { deadline in
            let isLate: @convention(c) (UnsafeMutableRawPointer?) -> Int32 = { deadline in
                deadline?.load(as: ContinuousClock.Instant.self) ?? .now > .now ? 0 : 1
            }
            sqlite3_progress_handler(db.handle, 10_000, isLate, deadline)
            defer { sqlite3_progress_handler(db.handle, 0, nil, nil) }
            sqlite3_limit(db.handle, SQLITE_LIMIT_LENGTH, valueByteLimit)
            try db.executeScript(
                "PRAGMA trusted_schema = OFF; PRAGMA query_only = ON; PRAGMA cell_size_check = ON")
            return try body(UntrustedDatabase(db: db))
        }
    }

    /// The names of the columns that a plain table stores. Empty if there is no such table.
    public func columns(of table: StaticString) throws -> Set<String> {
        let name = table.description
        let names: [String] = try db.all(
            """
            SELECT info.name FROM pragma_table_list AS list, pragma_table_xinfo(list.name) AS info
            WHERE list.schema = 'main' AND list.name = \(name) AND list.type = 'table' AND NOT info.hidden
            """
        ) { try $0["name"] }
        return Set(names)
    }

    /// Visits a table's rows, if there is such a table. Only these columns are read, and one that it lacks is `NULL`.
    public func forEachRow(
        of table: StaticString, columns wanted: [StaticString], _ visit: (UntrustedRow) throws -> Void
    ) throws {
        let stored = try columns(of: table)
        guard !stored.isEmpty else { return }
        let columns: [SQL] = wanted.map { name in
            let column = SQL(stringLiteral: name)
            return stored.contains(name.description) ? "\"\(column)\"" : "NULL AS \"\(column)\""
        }
        let query: SQL = "SELECT \(SQL(joining: columns, with: ", ")) FROM \"\(SQL(stringLiteral: table))\""
        try db.forEachRow(query) { try visit(UntrustedRow(row: $0)) }
    }
}

/// A row whose columns may hold values of any type. One that cannot be read as asked is `nil`.
public struct UntrustedRow {
    let row: Row

    /// `nil` also if it is empty.
    public func text(_ column: String) throws -> String? {
        let text: String =
            switch try row.value(in: column) {
            case .null: ""
            case .integer(let number): String(number)
            case .text(let text): text
            case .blob(let bytes): String(decoding: bytes, as: UTF8.self)
            }
        return text.isEmpty ? nil : text
    }

    public func number(_ column: String) throws -> Double? {
        if case .integer(let number) = try row.value(in: column) { return Double(number) }
        return try text(column).flatMap(Double.init)
    }

    public func flag(_ column: String) throws -> Bool {
        try ["1", "true"].contains(text(column)?.lowercased())
    }
}
