import CSQLite

/// The database could not do what was asked.
public enum DatabaseError: Error, Equatable, CustomStringConvertible {
    case sqlite(code: Int32, message: String)
    case noSuchColumn(String)
    case wrongType(column: String, expected: String)
    case noRow
    /// The file has had migrations that this program does not know.
    case fromNewerRelease(found: Int, supported: Int)

    public var description: String {
        switch self {
        case .sqlite(SQLITE_FULL, _): "the disk that holds the database is full"
        case .sqlite(_, let message): message
        case .noSuchColumn(let column): "the result has no column named \(column)"
        case .wrongType(let column, let expected): "the column \(column) does not hold \(expected)"
        case .noRow: "the statement returned no row"
        case .fromNewerRelease(let found, let supported):
            "a newer release wrote it (format \(found); this one reads up to \(supported))"
        }
    }

    init(on connection: OpaquePointer?) {
        self = .sqlite(
            code: sqlite3_errcode(connection), message: String(cString: sqlite3_errmsg(connection)))
    }
}
