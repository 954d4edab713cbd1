import Database

/// Follows one table's rows through a regrouping, so that an id that was handed out always leads somewhere.
struct Succession {
    let table: SQL
    /// Rows whose summaries may be out of date.
    var touched: Set<Int64> = []
    /// Where each row's members went.
    private(set) var moves: [Int64: Int64] = [:]
    /// Rows whose ids nobody can have seen yet.
    private var unseen: Set<Int64> = []

    init(table: SQL) {
        self.table = table
    }

    mutating func noteNew(_ row: Int64) -> Int64 {
        unseen.insert(row)
        return row
    }

    mutating func noteMove(from old: Int64, to new: Int64) {
        touched.insert(old)
        if old != new { moves[old] = new }
    }

    /// Removes `old`, to which nothing may refer any more, and passes its id on to `new`.
    mutating func merge(_ old: Int64, into new: Int64, in db: Connection) throws {
        let id: String = try db.one("DELETE FROM \(table) WHERE number = \(old) RETURNING id") {
            try $0["id"]
        }
        if unseen.remove(new) != nil {
            try db.execute("UPDATE \(table) SET id = \(id) WHERE number = \(new)")
        } else {
            let successor: SQL = "(SELECT id FROM \(table) WHERE number = \(new))"
            try db.execute("UPDATE alias SET successor = \(successor) WHERE successor = \(id)")
            try db.execute("INSERT INTO alias (id, successor) VALUES (\(id), \(successor))")
        }
    }
}
