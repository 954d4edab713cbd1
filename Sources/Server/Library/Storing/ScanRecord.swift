import Database
import Storage

/// Which scan this is. One that was stopped keeps its number, so the next finishes its work.
struct ScanRecord {
    static let number: SQL = "(SELECT number FROM scan)"

    let db: Connection

    func hasChanges() throws -> Bool {
        try db.exists("scan WHERE has_changes")
    }

    func noteChange() throws {
        try db.execute("UPDATE scan SET has_changes = 1")
        try noteEdit()
    }

    /// For a change that leaves a scan nothing to settle.
    func noteEdit() throws {
        try db.execute("UPDATE scan SET changed_at = max(unixepoch() * 1000, changed_at + 1)")
    }

    func finish() throws {
        try db.execute("UPDATE scan SET has_changes = 0, number = number + 1")
    }
}
