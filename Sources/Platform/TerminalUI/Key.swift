/// A key that was pressed.
public enum Key: Hashable, Sendable {
    case text(Unicode.Scalar)
    /// Text for a field, and never a command.
    case pasted(Unicode.Scalar)
    /// A letter with Control, in lower case.
    case control(Unicode.Scalar)
    case up, down, left, right
    case home, end, pageUp, pageDown
    case enter, escape, tab, backTab, backspace, delete
}

extension Key: ExpressibleByUnicodeScalarLiteral {
    public init(unicodeScalarLiteral scalar: Unicode.Scalar) {
        self = .text(scalar)
    }
}

extension Key: CustomStringConvertible {
    /// As a list of keys shows it.
    public var description: String {
        switch self {
        case " ": "Space"
        case .text(let scalar), .pasted(let scalar): String(scalar)
        case .control(let letter): "Ctrl-" + String(letter).uppercased()
        case .up: "↑"
        case .down: "↓"
        case .left: "←"
        case .right: "→"
        case .home: "Home"
        case .end: "End"
        case .pageUp: "PgUp"
        case .pageDown: "PgDn"
        case .enter: "Enter"
        case .escape: "Esc"
        case .tab: "Tab"
        case .backTab: "⇧Tab"
        case .backspace: "Backspace"
        case .delete: "Del"
        }
    }
}
