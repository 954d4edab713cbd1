/// A rectangle of cells. Taking more from it than it has leaves it empty, so any size of terminal can be laid out.
public struct Area: Equatable, Sendable {
    public private(set) var rows: Range<Int>
    public private(set) var columns: Range<Int>

    public init(width: Int, height: Int) {
        rows = 0..<max(height, 0)
        columns = 0..<max(width, 0)
    }

    private init(rows: Range<Int>, columns: Range<Int>) {
        self.rows = rows
        self.columns = columns
    }

    public var width: Int { columns.count }
    public var height: Int { rows.count }

    @discardableResult
    public mutating func takeTop(_ count: Int = 1) -> Area {
        defer { rows = rows.dropFirst(max(count, 0)) }
        return Area(rows: rows.prefix(max(count, 0)), columns: columns)
    }

    @discardableResult
    public mutating func takeBottom(_ count: Int = 1) -> Area {
        defer { rows = rows.dropLast(max(count, 0)) }
        return Area(rows: rows.suffix(max(count, 0)), columns: columns)
    }

    @discardableResult
    public mutating func takeLeft(_ count: Int) -> Area {
        defer { columns = columns.dropFirst(max(count, 0)) }
        return Area(rows: rows, columns: columns.prefix(max(count, 0)))
    }

    @discardableResult
    public mutating func takeRight(_ count: Int) -> Area {
        defer { columns = columns.dropLast(max(count, 0)) }
        return Area(rows: rows, columns: columns.suffix(max(count, 0)))
    }

    /// With a column to spare on either side.
    public var padded: Area { Area(rows: rows, columns: columns.dropFirst().dropLast()) }
}
