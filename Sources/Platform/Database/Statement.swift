import CSQLite

/// A compiled statement, which its connection keeps for the next use.
final class Statement {
    /// SQLITE_TRANSIENT, which Swift does not import: SQLite copies the value.
    private static let copyValue = unsafeBitCast(-1, to: sqlite3_destructor_type.self)

    private let handle: OpaquePointer
    let columns: [String]

    init(_ text: String, on connection: OpaquePointer) throws(DatabaseError) {
        var compiled: OpaquePointer?
        let flags = UInt32(SQLITE_PREPARE_PERSISTENT)
        guard sqlite3_prepare_v3(connection, text, -1, flags, &compiled, nil) == SQLITE_OK, let compiled
        else {
            throw DatabaseError(on: connection)
        }
        handle = compiled
        columns = (0..<sqlite3_column_count(compiled)).map {
            String(cString: sqlite3_column_name(compiled, $0))
        }
    }

    deinit {
        sqlite3_finalize(handle)
    }

    var isRunning: Bool { sqlite3_stmt_busy(handle) != 0 }

    /// Runs the statement to its end, calling `visit` for each row.
    func run(with values: [SQLValue], visit: (Row) throws -> Void) throws {
        defer { sqlite3_reset(handle) }
        for (index, value) in zip(Int32(1)..., values) {
            guard bind(value, at: index) == SQLITE_OK else { throw lastError }
        }
        while true {
            switch sqlite3_step(handle) {
            case SQLITE_ROW: try visit(Row(statement: self))
            case SQLITE_DONE: return
            default: throw lastError
            }
        }
    }

    func value(named name: String) throws(DatabaseError) -> SQLValue {
        guard let column = columns.firstIndex(of: name).map(Int32.init) else { throw .noSuchColumn(name) }
        switch sqlite3_column_type(handle, column) {
        case SQLITE_NULL: return .null
        case SQLITE_INTEGER: return .integer(sqlite3_column_int64(handle, column))
        case SQLITE_BLOB: return .blob(Array(bytes(in: column)))
        default: return .text(String(decoding: bytes(in: column), as: UTF8.self))
        }
    }

    private var lastError: DatabaseError { DatabaseError(on: sqlite3_db_handle(handle)) }

    private func bytes(in column: Int32) -> UnsafeRawBufferPointer {
        let start = sqlite3_column_blob(handle, column)
        return UnsafeRawBufferPointer(start: start, count: Int(sqlite3_column_bytes(handle, column)))
    }

    private func bind(_ value: SQLValue, at index: Int32) -> Int32 {
        switch value {
        case .null:
            sqlite3_bind_null(handle, index)
        case .integer(let number):
            sqlite3_bind_int64(handle, index, number)
        case .text(let text):
            sqlite3_bind_text64(
                handle, index, text, UInt64(text.utf8.count), Self.copyValue, UInt8(SQLITE_UTF8))
        case .blob(let bytes) where bytes.isEmpty:
            sqlite3_bind_zeroblob(handle, index, 0)
        case .blob(let bytes):
            sqlite3_bind_blob64(handle, index, bytes, UInt64(bytes.count), Self.copyValue)
        }
    }
}
