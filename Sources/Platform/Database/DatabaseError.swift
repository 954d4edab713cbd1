import CSQLite
import SystemSupport

/// The database could not do what was asked.
public enum DatabaseError: Error, Equatable, CustomStringConvertible {
    case sqlite(code: Int32, message: String)
    case cannotWrite(WriteObstacle)
    /// The first thing that an integrity check, or a statement, has found.
    case damaged(String)
    case noSuchColumn(String)
    case wrongType(column: String, expected: String)
    case noRow
    /// The file has had migrations that this program does not know.
    case fromNewerRelease(found: Int, supported: Int)

    public var description: String {
        switch self {
        case .cannotWrite(.diskFull): "the disk that holds the database is full"
        case .cannotWrite(.readOnly): "the database is read-only"
        case .damaged(let finding): "the database is damaged (\(finding))"
        case .sqlite(_, let message): message
        case .noSuchColumn(let column): "the result has no column named \(column)"
        case .wrongType(let column, let expected): "the column \(column) does not hold \(expected)"
        case .noRow: "the statement returned no row"
        case .fromNewerRelease(let found, let supported):
            "a newer release wrote it (format \(found); this one reads up to \(supported))"
        }
    }

    public var obstacle: WriteObstacle? {
        if case .cannotWrite(let obstacle) = self { obstacle } else { nil }
    }

    public var isDamage: Bool {
        if case .damaged = self { true } else { false }
    }

    /// Whether another process has kept the file to itself for too long.
    public var isBusy: Bool {
        if case .sqlite(SQLITE_BUSY, _) = self { true } else { false }
    }

    init(on connection: OpaquePointer?) {
        let code = sqlite3_errcode(connection)
        let message = String(cString: sqlite3_errmsg(connection))
        guard code != SQLITE_CORRUPT, code != SQLITE_NOTADB else {
            self = .damaged(message)
            return
        }
        let obstacle: WriteObstacle? =
            switch code {
            case SQLITE_FULL: .diskFull
            case SQLITE_READONLY: .readOnly
            case SQLITE_IOERR, SQLITE_CANTOPEN: SystemError(sqlite3_system_errno(connection)).obstacle
            default: nil
            }
        self = obstacle.map(Self.cannotWrite) ?? .sqlite(code: code, message: message)
    }
}
