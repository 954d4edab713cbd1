import EarshotKit
import TerminalUI

/// A question that takes every key until it is answered, or left with Escape.
@MainActor
protocol Dialog: AnyObject {
    /// Returns whether it is over.
    func take(_ key: Key) -> Bool
    func draw(on canvas: inout Canvas, in area: Area)
}

/// Asks for a name.
final class NamePrompt: Dialog {
    private let question: String
    private var text: String
    private let answer: (String) -> Void

    init(_ question: String, text: String = "", answer: @escaping (String) -> Void) {
        self.question = question
        self.text = text
        self.answer = answer
    }

    func take(_ key: Key) -> Bool {
        if key == .enter, !text.allSatisfy(\.isWhitespace) {
            answer(text)
            return true
        }
        text = String(text.edited(by: key)?.prefix(Playlist.nameLengthLimit) ?? text[...])
        return key == .escape
    }

    func draw(on canvas: inout Canvas, in area: Area) {
        var rest = area.padded
        canvas.write(question, in: rest.takeTop(2), .bold)
        canvas.write(field: text, in: rest.takeTop(2), hasCaret: true)
        canvas.write("Press Enter to save, or Esc to cancel.", in: rest, .dim)
    }
}

/// Asks for one of some things.
final class Menu: Dialog {
    typealias Option = (title: String, choose: () -> Void)

    private let question: String
    private let options: [Option]
    private let cursor = ListCursor()

    init(_ question: String, _ options: [Option]) {
        self.question = question
        self.options = options
    }

    func take(_ key: Key) -> Bool {
        if key == .enter { cursor.element(of: options)?.choose() }
        return !cursor.take(key, count: options.count) && [.enter, .escape, "q"].contains(key)
    }

    func draw(on canvas: inout Canvas, in area: Area) {
        var rest = area
        canvas.write(question, in: rest.takeTop(2).padded, .bold)
        cursor.draw(count: options.count, on: &canvas, in: rest) { ListRow(title: options[$0].title) }
    }
}

/// Lists the keys, in as many columns as fit.
final class KeyList: Dialog {
    typealias Section = (title: String, rows: [(keys: String, meaning: String)])

    private static let columnWidth = 39
    private static let keysWidth = 11

    private let lines: [(keys: String?, text: String)]
    private var top = 0

    init(_ sections: [Section]) {
        lines = sections.filter { !$0.rows.isEmpty }.flatMap {
            [(nil, $0.title)] + $0.rows.map { ($0.keys, $0.meaning) }
        }
    }

    func take(_ key: Key) -> Bool {
        guard let step = ([.up: -1, "k": -1, .down: 1, "j": 1] as [Key: Int])[key] else { return true }
        top += step
        return false
    }

    func draw(on canvas: inout Canvas, in area: Area) {
        var rest = area.padded
        let count = max(rest.width / Self.columnWidth, 1)
        let overflows = lines.count > rest.height * count
        if overflows { canvas.write("↑ ↓ scroll", endingIn: rest.takeBottom(), .dim) }
        top = max(min(top, lines.count - rest.height * count), 0)
        var column = rest.takeLeft(0)
        let width = rest.width / count
        for line in lines[top...] {
            if column.height == 0 || column.width == 0 { column = rest.takeLeft(width) }
            var row = column.takeTop()
            if let keys = line.keys { canvas.write(keys, in: row.takeLeft(Self.keysWidth), .accent) }
            canvas.write(line.text, in: row, line.keys == nil ? .bold : [])
        }
    }
}

extension String {
    /// As a field has it after that key. `nil` for a key that does not edit.
    func edited(by key: Key) -> String? {
        switch key {
        case .text(let scalar), .pasted(let scalar): self + String(scalar)
        case .backspace: String(dropLast())
        case .control("u"): ""
        case .control("w"):
            String(reversed().drop(while: \.isWhitespace).drop { !$0.isWhitespace }.reversed())
        default: nil
        }
    }
}

extension Canvas {
    /// Shows the end of a text that is too long.
    mutating func write(field text: String, in area: Area, hasCaret: Bool) {
        let room = write("> ", in: area, .accent)
        var shown = text[...]
        while !shown.isEmpty, String(shown).columns >= room.width { shown.removeFirst() }
        let rest = write(String(shown), in: room)
        if hasCaret { caret = rest }
    }
}
