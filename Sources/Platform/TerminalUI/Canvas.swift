/// One frame of a terminal. Text reaches the terminal only through this, so it is always printable and in its place.
public struct Canvas: Equatable, Sendable {
    private struct Cell: Equatable {
        /// Empty where a wide character to the left covers it.
        var text = " "
        var style: Style = []
    }

    public let area: Area
    /// Where the terminal's cursor stands, and so an input method's window. With `nil`, it is hidden.
    public var caret: Area?
    private var cells: [[Cell]]

    public init(width: Int, height: Int) {
        area = Area(width: width, height: height)
        cells = Array(repeating: Array(repeating: Cell(), count: area.width), count: area.height)
    }

    /// Its rows as plain text.
    public var lines: [String] { cells.map { $0.map(\.text).joined() } }

    /// Writes on the area's first row, ends with an ellipsis if there is too much, and returns the room that is left.
    @discardableResult
    public mutating func write(_ text: String, in place: Area, _ style: Style = []) -> Area {
        var rest = place
        guard let row = place.rows.first, place.width > 0 else { return rest }
        let glyphs = text.glyphs
        let fits = glyphs.reduce(0) { $0 + $1.width } <= place.width
        for glyph in glyphs {
            guard glyph.width <= rest.width - (fits ? 0 : 1) else { break }
            put(glyph.text, row: row, columns: rest.takeLeft(glyph.width).columns, style)
        }
        if !fits { put("…", row: row, columns: rest.takeLeft(1).columns, style) }
        return rest
    }

    /// Writes against the right edge, and returns the room that is left.
    @discardableResult
    public mutating func write(_ text: String, endingIn place: Area, _ style: Style = []) -> Area {
        var rest = place
        write(text, in: rest.takeRight(text.columns), style)
        if !text.isEmpty { rest.takeRight(1) }
        return rest
    }

    /// The character must be one column wide.
    public mutating func fill(_ place: Area, with character: Character = " ", _ style: Style = []) {
        let text = String(character).printable
        for row in place.rows {
            for column in place.columns { put(text, row: row, columns: column..<(column + 1), style) }
        }
    }

    /// What turns a terminal that shows `old` into this.
    func update(from old: Canvas?) -> String {
        let changed = area.rows.filter { old?.area != area || old?.cells[$0] != cells[$0] }
        guard !changed.isEmpty || old?.caret != caret else { return "" }
        let cursor = caret.map {
            Self.move(row: $0.rows.lowerBound, column: $0.columns.lowerBound) + "\u{1B}[?25h"
        }
        return "\u{1B}[?25l" + changed.map(sequence).joined() + (cursor ?? "")
    }

    private static func move(row: Int, column: Int) -> String { "\u{1B}[\(row + 1);\(column + 1)H" }

    private func sequence(forRow row: Int) -> String {
        var text = Self.move(row: row, column: 0) + "\u{1B}[0m\u{1B}[K"
        var style = Style()
        var isInPlace = true
        for (column, cell) in cells[row].enumerated() where !cell.text.isEmpty {
            if !isInPlace { text += "\u{1B}[\(column + 1)G" }
            if cell.style != style { text += cell.style.sequence }
            text += cell.text
            // A terminal that gives a character another width then shifts nothing else.
            style = cell.style
            isInPlace = cell.text.utf8.count == 1
        }
        return text
    }

    private mutating func put(_ text: String, row: Int, columns: Range<Int>, _ style: Style) {
        // No part of a wide character may be left behind.
        var start = columns.lowerBound
        var end = columns.upperBound
        while cells[row][start].text.isEmpty { start -= 1 }
        while end < area.width, cells[row][end].text.isEmpty { end += 1 }
        for column in start..<end { cells[row][column].text = " " }
        for column in columns {
            cells[row][column] = Cell(text: column == columns.lowerBound ? text : "", style: style)
        }
    }
}
