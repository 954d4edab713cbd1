import Database
import EarshotModel

/// Rows that have an `id`, and are kept in order by their `place`. Places lie far apart, so that a row can
/// nearly always be put between two others without renumbering any.
struct RowOrder {
    private static let gap = 1 << 32

    let db: Connection
    let table: SQL
    /// Which of the table's rows belong to it.
    let scope: SQL

    func count() throws -> Int {
        try db.one("SELECT count(*) AS count FROM \(table) WHERE \(scope)") { try $0["count"] }
    }

    /// Free places, in order, before a row or, if that is not there, at the end.
    func makeRoom<Subject>(for count: Int, before next: ID<Subject>?) throws -> [Int] {
        let room = (count + 1) * Self.gap
        let upper = try place(where: "id = \(next)") ?? (place(where: "1") ?? 0) + room
        var lower = try place(where: "place < \(upper)") ?? upper - room
        if upper - lower <= count {
            try db.execute("UPDATE \(table) SET place = place - \(room) WHERE \(scope) AND place < \(upper)")
            lower -= room
        }
        let step = (upper - lower) / (count + 1)
        return (0..<count).map { lower + ($0 + 1) * step }
    }

    func move<Subject>(_ id: ID<Subject>, before next: ID<Subject>?) throws {
        let place = try makeRoom(for: 1, before: next)[0]
        try db.execute("UPDATE \(table) SET place = \(place) WHERE \(scope) AND id = \(id)")
    }

    func firstID<Subject>() throws -> ID<Subject>? {
        try db.first("SELECT id FROM \(table) WHERE \(scope) ORDER BY place LIMIT 1") { try $0["id"] }
    }

    /// That of the last such row.
    private func place(where condition: SQL) throws -> Int? {
        try db.one("SELECT max(place) AS place FROM \(table) WHERE \(scope) AND \(condition)") {
            try $0["place"]
        }
    }
}
