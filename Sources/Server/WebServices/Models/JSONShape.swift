/// As much of JSON Schema as it takes to hold a model to a format.
public indirect enum JSONShape: Sendable {
    case text
    case integer
    case oneOf([String])
    case list(JSONShape, count: ClosedRange<Int>)
    /// Every field is required.
    case object([String: JSONShape])

    var schema: [String: Any] {
        switch self {
        case .text: ["type": "string"]
        case .integer: ["type": "integer"]
        case .oneOf(let values): ["type": "string", "enum": values]
        case .list(let element, let count):
            [
                "type": "array", "items": element.schema, "minItems": count.lowerBound,
                "maxItems": count.upperBound,
            ]
        case .object(let fields):
            [
                "type": "object", "properties": fields.mapValues(\.schema), "required": fields.keys.sorted(),
                "additionalProperties": false,
            ]
        }
    }
}

extension String {
    /// As a JSON string on one line, from which nothing in it can break out.
    public var quotedAsJSON: String {
        let escaped = unicodeScalars.map {
            $0 == "\"" || $0 == "\\" ? "\\\($0)" : $0 < " " ? " " : String($0)
        }
        return "\"\(escaped.joined())\""
    }
}
