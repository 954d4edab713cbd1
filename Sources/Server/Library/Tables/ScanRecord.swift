import Database
import ServerCore

/// Which scan this is. One that was stopped keeps its number, so the next finishes its work.
struct ScanRecord {
    static let number: SQL = "(SELECT number FROM scan)"

    let db: Connection

    /// How many changes the end of a scan has yet to settle. `nil` for none.
    func unsettledChanges() throws -> Int? {
        try db.first("SELECT has_changes FROM scan WHERE has_changes") { try $0["has_changes"] }
    }

    func noteChange() throws {
        try noteUnsettled()
        try noteEdit()
    }

    /// For a change that listeners do not see until a scan has settled it.
    func noteUnsettled() throws {
        try db.execute("UPDATE scan SET has_changes = has_changes + 1")
    }

    /// For a change that leaves a scan nothing to settle.
    func noteEdit() throws {
        try db.execute("UPDATE scan SET changed_at = max(unixepoch() * 1000, changed_at + 1)")
    }

    /// Changes that were noted meanwhile are left for the next scan.
    func finish(settling count: Int) throws {
        try db.execute("UPDATE scan SET has_changes = has_changes - \(count), number = number + 1")
        try noteEdit()
    }
}
