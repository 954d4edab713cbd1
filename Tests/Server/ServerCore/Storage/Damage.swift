import Database
import SystemSupport

/// Zeroes the first page of a table, as a failing drive might. Nobody may have the file open.
func damage(_ table: String, in folder: FilePath) throws {
    let file = folder / "earshot.db"
    let page: Int64 = try Database.peek(at: file) { db in
        try db.one("SELECT rootpage FROM sqlite_schema WHERE name = \(table)") { try $0["rootpage"] }
    }
    try file.write([UInt8](repeating: 0, count: 4096), at: (page - 1) * 4096)
}
