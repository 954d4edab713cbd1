import EarshotModel

extension Schema {
    /// Finds a type's shape by decoding it from examples and noting what it asks for.
    public init(of type: (some Decodable).Type) throws {
        self = try Survey.of(type).schema
    }
}

/// Notes the fields that one record asks for.
private final class Survey: FieldSource {
    private var fields: [Schema.Field] = []
    private var optionalNames: Set<String> = []

    static func of<Value: Decodable>(_ type: Value.Type) throws -> (schema: Schema, example: Value) {
        if let scalar = type as? any Scalar.Type, let example = scalar.example as? Value {
            return (scalar.schema, example)
        }
        if let list = type as? any List.Type, let example = list.init() as? Value {
            return (.array(try list.elementSchema()), example)
        }
        let survey = Survey()
        let example = try FieldDecoder.decode(type, from: survey)
        // Page<Album> becomes PageOfAlbum.
        let name = "\(type)".split { $0 == "<" || $0 == ">" }.joined(separator: "Of")
        return (.record(Schema.Record(name: name, fields: survey.fields)), example)
    }

    func isAbsent(_ name: String) -> Bool {
        optionalNames.insert(name)
        return false
    }

    func value<Value: Decodable>(named name: String) throws -> Value {
        let (schema, example) = try Survey.of(Value.self)
        fields.append(
            Schema.Field(name: name, schema: optionalNames.contains(name) ? .optional(schema) : schema))
        return example
    }
}

private protocol List {
    init()
    static func elementSchema() throws -> Schema
}

extension Array: List where Element: Decodable {
    fileprivate static func elementSchema() throws -> Schema {
        try Schema(of: Element.self)
    }
}
