/// A part of an OpenSubsonic reply, which can be written as JSON or as XML. A field that is `nil` is left out.
struct Element: Sendable, ExpressibleByDictionaryLiteral {
    private(set) var fields: [(name: String, value: SubsonicField)]

    init(dictionaryLiteral fields: (String, (any SubsonicFieldValue)?)...) {
        self.fields = fields.compactMap { name, value in value.map { (name, $0.field) } }
    }

    static func + (first: Element, second: Element) -> Element {
        var both = first
        both.fields += second.fields
        return both
    }
}

/// The value of one of an element's fields.
enum SubsonicField: Sendable {
    case text(String)
    /// Text that XML holds in an element of its own, not in an attribute.
    case enclosedText(String)
    case integer(Int64)
    case decimal(Double)
    case flag(Bool)
    case element(Element)
    case list([SubsonicField])
}

/// What can be a field of an `Element`.
protocol SubsonicFieldValue {
    var field: SubsonicField { get }
}

extension SubsonicField: SubsonicFieldValue {
    var field: SubsonicField { self }
}

extension Element: SubsonicFieldValue {
    var field: SubsonicField { .element(self) }
}

extension String: SubsonicFieldValue {
    var field: SubsonicField { .text(self) }
}

extension Int: SubsonicFieldValue {
    var field: SubsonicField { .integer(Int64(self)) }
}

extension Int64: SubsonicFieldValue {
    var field: SubsonicField { .integer(self) }
}

extension Double: SubsonicFieldValue {
    var field: SubsonicField { .decimal(self) }
}

extension Bool: SubsonicFieldValue {
    var field: SubsonicField { .flag(self) }
}

extension Array: SubsonicFieldValue where Element: SubsonicFieldValue {
    var field: SubsonicField { .list(map(\.field)) }
}
