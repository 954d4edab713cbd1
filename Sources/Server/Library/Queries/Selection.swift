import Database
import EarshotModel

/// Which rows of a list to return, and in what order.
public struct Selection: Sendable {
    /// Further tables to join.
    public var joins: SQL
    public var condition: SQL
    public var order: SQL
    /// For tracks: whether the duplicates that are hidden from the viewer are left out.
    var omitsHiddenCopies = false

    public init(joining joins: SQL = "", where condition: SQL = "1", orderBy order: SQL) {
        self.joins = joins
        self.condition = condition
        self.order = order
    }

    /// The tracks that meet the condition, without the duplicates that are hidden from the viewer.
    static func shownTracks(where condition: SQL = "1", orderBy order: SQL) -> Selection {
        var selection = Selection(where: condition, orderBy: order)
        selection.omitsHiddenCopies = true
        return selection
    }

    /// The row of `table` with this id, or the one that it was merged into.
    static func identified<Subject>(by id: ID<Subject>, in table: SQL) -> Selection {
        Selection(where: "\(table).id = \(LibraryReader.current(id))", orderBy: "1")
    }

    /// The rows of `table` with these numbers, in this order.
    public static func numbered(_ numbers: [Int64], in table: SQL) -> Selection {
        Selection(
            joining: "JOIN \(each: numbers) AS wanted ON wanted.value = \(table).number",
            orderBy: "wanted.key")
    }
}
