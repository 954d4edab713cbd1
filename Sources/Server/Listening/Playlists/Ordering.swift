import Database
import EarshotModel

/// Rows that have an `id`, and are kept in order by their `place`. Places may be negative and have gaps, so
/// that adding at either end renumbers nothing.
struct Ordering {
    let db: Connection
    let table: SQL
    /// Which of the table's rows belong to it.
    let scope: SQL

    func count() throws -> Int {
        try db.one("SELECT count(*) AS count FROM \(table) WHERE \(scope)") { try $0["count"] }
    }

    /// Returns the first of `count` free places before a row or, if that is not there, at the end.
    func makeRoom<Subject>(for count: Int, before next: ID<Subject>?) throws -> Int {
        let row: SQL = "FROM \(table) WHERE \(scope)"
        guard let place: Int = try db.first("SELECT place \(row) AND id = \(next)", { try $0["place"] })
        else {
            return try db.one("SELECT coalesce(max(place) + 1, 0) AS place \(row)") { try $0["place"] }
        }
        try db.execute("UPDATE \(table) SET place = place - \(count) WHERE \(scope) AND place < \(place)")
        return place - count
    }

    func move<Subject>(_ id: ID<Subject>, before next: ID<Subject>?) throws {
        let place = try makeRoom(for: 1, before: next)
        try db.execute("UPDATE \(table) SET place = \(place) WHERE \(scope) AND id = \(id)")
    }
}
