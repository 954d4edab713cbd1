import Database

// Choices that stay the same all day, and are others tomorrow.

extension SQL {
    fileprivate static let today: SQL = "(unixepoch('now', 'localtime') / 86400)"

    /// Scrambles numbers.
    static func todaysOrder(of number: SQL) -> SQL {
        "(\(number) + \(today)) * (\(number) + 31 * \(today)) % 1000003 * 48271 % 65537"
    }
}

extension Connection {
    /// The numbers of some rows. Ids are random, so those that follow any point are a fair sample, and need no sorting.
    func todaysSample(of count: Int, from table: SQL, where condition: SQL) throws -> [Int64] {
        // Steps of the golden ratio keep each day's point far from those of the days before.
        let point: SQL = "printf('%04x', \(SQL.today) * 40503 % 65536)"
        func rows(_ side: SQL) -> SQL {
            "SELECT * FROM (SELECT number FROM \(table) WHERE id \(side) \(point) AND \(condition) ORDER BY id LIMIT \(count))"
        }
        return try all("\(rows(">=")) UNION ALL \(rows("<")) LIMIT \(count)") { try $0["number"] }
    }
}
