import Database

extension Connection {
    /// Removes `old`, to which nothing may refer any more. Of the two ids, `heir` keeps the one that has been
    /// known longer, and the other becomes an alias of it.
    func merge(_ old: Int64, into heir: Int64, in table: SQL, keepingOldID: Bool = false) throws {
        func identity(_ row: Row) throws -> (id: String, born: Int64) { try (row["id"], row["born"]) }
        var lost = try one("DELETE FROM \(table) WHERE number = \(old) RETURNING id, born", identity)
        var kept = try one("SELECT id, born FROM \(table) WHERE number = \(heir)", identity)
        if keepingOldID || lost.born < kept.born {
            swap(&lost, &kept)
            try execute("UPDATE \(table) SET id = \(kept.id), born = \(kept.born) WHERE number = \(heir)")
        }
        // Whatever the owner had merged, these two are now one for good.
        try execute("DELETE FROM alias WHERE id = \(lost.id) OR (id = \(kept.id) AND successor = \(lost.id))")
        try execute("INSERT INTO alias VALUES (\(lost.id), \(kept.id), 0)")
    }
}
