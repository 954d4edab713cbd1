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

extension Connection {
    /// One page of `SELECT columns FROM source ORDER BY order`, with the length of the whole list.
    public func page<Element>(
        _ request: PageRequest, select columns: SQL, from source: SQL, orderBy order: SQL,
        decode: (Row) throws -> Element
    ) throws -> Page<Element> {
        let items = try all(
            "SELECT \(columns) FROM \(source) ORDER BY \(order) LIMIT \(request.limit) OFFSET \(request.offset)",
            decode)
        let total: Int = try one("SELECT count(*) AS total FROM \(source)") { try $0["total"] }
        return Page(items: items, offset: request.offset, total: total)
    }
}
