import Cryptography
import Database
import EarshotAPI
import EarshotModel

extension ID {
    /// A new id. It is random, so that not even a restored backup hands one out twice.
    public static func unique() -> ID {
        ID(rawValue: [UInt8].random(count: 10).hex)
    }
}

extension SQL {
    /// The server's clock, in milliseconds since 1970.
    public static let now: SQL = "CAST((julianday('now') - 2440587.5) * 86400000 AS INTEGER)"
}

extension PageRequest {
    /// A whole list. No client can ask for this.
    public static let everything = PageRequest(limit: .max)

    public var clause: SQL { "LIMIT \(limit) OFFSET \(offset)" }
}

extension Connection {
    /// By the clock that stamps what is stored.
    public func now() throws -> Timestamp {
        try one("SELECT \(SQL.now) AS now") { try $0["now"] }
    }

    /// The number of the day, in the server's time zone.
    public func today() throws -> Int64 {
        try one("SELECT unixepoch('now', 'localtime') / 86400 AS today") { try $0["today"] }
    }

    /// Whether `SELECT 1 FROM rows` finds anything.
    public func exists(_ rows: SQL) throws -> Bool {
        try one("SELECT EXISTS (SELECT 1 FROM \(rows)) AS found") { try $0["found"] }
    }

    /// One page of `SELECT columns FROM source ORDER BY order`, with the length of the whole list.
    public func page<Element>(
        _ request: PageRequest, select columns: SQL, from source: SQL, orderBy order: SQL,
        decode: (Row) throws -> Element
    ) throws -> Page<Element> {
        let items = try all(
            "SELECT \(columns) FROM \(source) ORDER BY \(order) \(request.clause)",
            decode)
        let total: Int = try one("SELECT count(*) AS total FROM \(source)") { try $0["total"] }
        return Page(items: items, offset: request.offset, total: total)
    }
}

extension Row {
    /// The column by which tables are joined.
    public func number() throws -> Int64 {
        try self["number"]
    }
}
