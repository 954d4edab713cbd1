import Database

/// Which rows of a list to return, and in what order.
public struct Selection: Sendable {
    /// Further tables to join.
    public var joins: SQL
    public var condition: SQL
    public var order: SQL

    public init(joining joins: SQL = "", where condition: SQL = "1", orderBy order: SQL) {
        self.joins = joins
        self.condition = condition
        self.order = order
    }

    /// The rows of `table` with these numbers, in this order.
    public static func numbered(_ numbers: [Int64], in table: SQL) -> Selection {
        Selection(
            joining: "JOIN \(each: numbers) AS wanted ON wanted.value = \(table).number",
            orderBy: "wanted.key")
    }
}
