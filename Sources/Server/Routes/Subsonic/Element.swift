/// A part of an OpenSubsonic reply, which can be written as JSON or as XML. A field that is `nil` is left out.
struct Element: Sendable, ExpressibleByDictionaryLiteral {
    private(set) var fields: [(name: String, value: Field)]

    init(dictionaryLiteral fields: (String, (any FieldValue)?)...) {
        self.fields = fields.compactMap { name, value in value.map { (name, $0.field) } }
    }

    static func + (first: Element, second: Element) -> Element {
        var both = first
        both.fields += second.fields
        return both
    }
}

/// The value of one of an element's fields.
enum Field: Sendable {
    case text(String)
    /// Text that XML holds in an element of its own, not in an attribute.
    case enclosedText(String)
    case integer(Int64)
    case decimal(Double)
    case flag(Bool)
    case element(Element)
    case list([Field])
}

/// What can be a field of an `Element`.
protocol FieldValue {
    var field: Field { get }
}

extension Field: FieldValue {
    var field: Field { self }
}

extension Element: FieldValue {
    var field: Field { .element(self) }
}

extension String: FieldValue {
    var field: Field { .text(self) }
}

extension Int: FieldValue {
    var field: Field { .integer(Int64(self)) }
}

extension Int64: FieldValue {
    var field: Field { .integer(self) }
}

extension Double: FieldValue {
    var field: Field { .decimal(self) }
}

extension Bool: FieldValue {
    var field: Field { .flag(self) }
}

extension Array: FieldValue where Element: FieldValue {
    var field: Field { .list(map(\.field)) }
}
