import TerminalUI

/// A line of a list.
struct ListRow {
    /// One column, before the title.
    var mark = ""
    var title: String
    var detail = ""
    var trailing = ""
    var style: Style = []
}

/// A place in a list, and how far the list is scrolled. Only the rows in view are ever made.
@MainActor
final class ListCursor {
    private var place = 0
    private var top = 0
    private var height = 1

    /// `nil` in an empty list. A list that has shrunk has it on its last row.
    func index(among count: Int) -> Int? {
        count > 0 ? min(place, count - 1) : nil
    }

    func element<Element>(of list: [Element]) -> Element? {
        index(among: list.count).map { list[$0] }
    }

    func move(to index: Int) {
        place = max(index, 0)
    }

    /// Returns whether the key is one that moves.
    func take(_ key: Key, count: Int) -> Bool {
        let steps: [Key: Int] = [
            .up: -1, "k": -1, .down: 1, "j": 1, .pageUp: -height, .pageDown: height, .home: -count,
            .end: count,
        ]
        guard let step = steps[key] else { return false }
        move(to: min((index(among: count) ?? 0) + step, count - 1))
        return true
    }

    /// `placeholder` stands in an empty list.
    func draw(
        count: Int, on canvas: inout Canvas, in area: Area, isFocused: Bool = true, placeholder: String = "",
        row: (Int) -> ListRow
    ) {
        var rest = area
        guard let cursor = index(among: count) else {
            return canvas.write(paragraph: placeholder, in: area.padded, .dim)
        }
        height = max(area.height, 1)
        // A cursor that has been sent out of sight comes to the middle.
        if !(top - 1...top + height).contains(cursor) { top = cursor - height / 2 }
        top = max(min(max(top, cursor - height + 1), cursor, count - height), 0)
        for index in (top..<count).prefix(area.height) {
            canvas.draw(row(index), in: rest.takeTop(), index != cursor ? [] : isFocused ? .inverse : .bold)
        }
    }
}

extension Canvas {
    mutating func draw(_ row: ListRow, in line: Area, _ highlight: Style) {
        let isLit = highlight == .inverse
        let (style, faint) = isLit ? (highlight, highlight) : (row.style.union(highlight), .dim)
        fill(line, style)
        var rest = line.padded
        write(row.mark, in: rest.takeLeft(2), isLit ? style : .accent)
        rest = write(row.title, in: write(row.trailing, endingIn: rest, faint), style)
        rest.takeLeft(2)
        if rest.width > 3 { write(row.detail, in: rest, faint) }
    }

    mutating func write(paragraph text: String, in area: Area, _ style: Style = []) {
        var rest = area
        for line in text.lines(of: area.width) { write(line, in: rest.takeTop(), style) }
    }

    /// Cuts a column off the left, with a rule after it.
    mutating func takeColumn(_ width: Int, from area: inout Area) -> Area {
        defer { fill(area.takeLeft(1), with: "│", .dim) }
        return area.takeLeft(width)
    }
}
