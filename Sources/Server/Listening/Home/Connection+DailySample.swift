import Database
import ServerCore

// Choices that stay the same all day, and are others tomorrow.

extension Connection {
    /// The numbers of some rows. Ids are random, so those that follow any point are a fair sample, and need no sorting.
    func todaysSample(of count: Int, from table: SQL, where condition: SQL) throws -> [Int64] {
        // Steps of the golden ratio keep each day's point far from those of the days before.
        let point: SQL = "printf('%04x', \(try today()) * 40503 % 65536)"
        func rows(_ side: SQL) -> SQL {
            "SELECT * FROM (SELECT number FROM \(table) WHERE id \(side) \(point) AND \(condition) ORDER BY id LIMIT \(count))"
        }
        return try all("\(rows(">=")) UNION ALL \(rows("<")) LIMIT \(count)") { try $0["number"] }
    }
}
