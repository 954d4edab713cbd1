import EarshotModel

extension Schema {
    /// As JSON Schema, with each named type as a reference.
    var reference: JSONNode {
        name.map { ["$ref": .text("#/components/schemas/\($0)")] } ?? definition
    }

    var definition: JSONNode {
        switch self {
        case .string:
            ["type": "string"]
        case .boolean:
            ["type": "boolean"]
        case .integer(let bounds):
            [
                "type": "integer",
                "minimum": bounds.map { .number($0.lowerBound) },
                "maximum": bounds.map { .number($0.upperBound) },
            ]
        case .array(let element):
            ["type": "array", "items": element.reference]
        case .optional(let wrapped):
            wrapped.reference
        case .enumeration(_, let cases):
            ["type": "string", "enum": .list(cases.map(JSONNode.text))]
        case .record(let record):
            Self.object(with: record.fields)
        case .union(_, let variants):
            ["oneOf": .list(variants.map(Self.tagged))]
        }
    }

    private static func object(with fields: [Field]) -> JSONNode {
        [
            "type": "object",
            "properties": JSONNode(members: fields.map { ($0.name, $0.schema.reference) }),
            "required": .list(fields.filter(\.isRequired).map { .text($0.name) }),
        ]
    }

    private static func tagged(_ variant: Record) -> JSONNode {
        let tag: JSONNode = ["properties": ["type": ["const": .text(variant.name)]], "required": ["type"]]
        return ["allOf": [tag, object(with: variant.fields)]]
    }
}
