import EarshotModel

extension Schema {
    /// Finds a type's shape by decoding it from examples and noting what it asks for.
    public init(of type: (some Decodable).Type) throws {
        self = try Survey.of(type).schema
    }
}

/// Notes the fields that one record asks for.
private final class Survey: FieldSource {
    private static let tag = "type"

    /// For a union: the case to ask about.
    private let variant: String?
    private var fields: [Schema.Field] = []
    private var optionalNames: Set<String> = []

    private init(variant: String? = nil) {
        self.variant = variant
    }

    static func of<Value: Decodable>(_ type: Value.Type) throws -> (schema: Schema, example: Value) {
        if let scalar = type as? any Scalar.Type, let example = scalar.example as? Value {
            return (scalar.schema, example)
        }
        if let list = type as? any List.Type, let example = list.init() as? Value {
            return (.array(try list.elementSchema()), example)
        }
        if let union = type as? any DecodableUnion.Type {
            let surveys = union.caseNames.map { (name: $0, survey: Survey(variant: $0)) }
            let examples = try surveys.map { try FieldDecoder.decode(type, from: $0.survey) }
            let variants = surveys.map { Schema.Record(name: $0.name, fields: $0.survey.fields) }
            return (.union(name: "\(type)", variants: variants), examples[0])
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
        if name == Self.tag, let variant = variant as? Value { return variant }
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
