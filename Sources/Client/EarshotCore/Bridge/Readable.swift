import EarshotModel

/// A type that crosses the bridge into the core.
protocol Readable {
    init(json: JSON) throws(BridgeError)
    static func describe() throws(BridgeError) -> (schema: Schema, example: Self)
}

/// The fields of an object that is being read. With no object, it notes which fields are asked for and
/// answers with examples, which is how a type's schema is derived from the code that reads it.
final class Fields {
    private let members: [JSON.Member]?
    private(set) var asked: [Schema.Field] = []

    init() {
        members = nil
    }

    init(of json: JSON) throws(BridgeError) {
        guard case .object(let members) = json else { throw .expected("an object") }
        self.members = members
    }

    subscript<Value: Readable>(name: String) -> Value {
        get throws(BridgeError) {
            // Only the generator of types asks for schemas, and they would make the Wasm module much larger.
            #if !hasFeature(Embedded)
                if members == nil {
                    let (schema, example) = try Value.describe()
                    asked.append(Schema.Field(name: name, schema: schema))
                    return example
                }
            #endif
            do {
                return try Value(json: json(named: name))
            } catch {
                throw .inField(name, error)
            }
        }
    }

    private func json(named name: String) -> JSON {
        members?.first { $0.name == name }?.value ?? .null
    }
}

extension Fields {
    /// For what devices store: a form that this build does not know is refused, not misread.
    func checkVersion(isAtMost newest: Int) throws(BridgeError) {
        guard try self["version"] <= newest else {
            throw .inField("version", .expected("at most \(newest): a newer app saved this"))
        }
    }
}

/// A struct that is read from an object.
protocol ReadableRecord: Readable {
    static var typeName: String { get }
    init(fields: Fields) throws(BridgeError)
}

extension ReadableRecord {
    init(json: JSON) throws(BridgeError) {
        try self.init(fields: Fields(of: json))
    }

    static func describe() throws(BridgeError) -> (schema: Schema, example: Self) {
        let fields = Fields()
        let example = try Self(fields: fields)
        return (.record(Schema.Record(name: typeName, fields: fields.asked)), example)
    }
}

/// An enumeration that is read from an object whose `type` names the case.
protocol ReadableUnion: Readable {
    static var typeName: String { get }
    static var cases: [Case<Self>] { get }
}

/// How to read one case of a `ReadableUnion`.
struct Case<Union> {
    let name: String
    let read: (Fields) throws(BridgeError) -> Union

    init(_ name: String, _ read: @escaping (Fields) throws(BridgeError) -> Union) {
        self.name = name
        self.read = read
    }

    init(_ name: String, is value: Union) {
        self.init(name) { _ in value }
    }
}

extension ReadableUnion {
    init(json: JSON) throws(BridgeError) {
        let fields = try Fields(of: json)
        let name: String = try fields["type"]
        guard let match = Self.cases.first(where: { $0.name == name }) else {
            throw .inField("type", .expected("a kind of \(Self.typeName)"))
        }
        self = try match.read(fields)
    }

    static func describe() throws(BridgeError) -> (schema: Schema, example: Self) {
        var variants: [Schema.Record] = []
        for variant in cases {
            let fields = Fields()
            _ = try variant.read(fields)
            variants.append(Schema.Record(name: variant.name, fields: fields.asked))
        }
        return (.union(name: typeName, variants: variants), try cases[0].read(Fields()))
    }
}

extension Optional: Readable where Wrapped: Readable {
    init(json: JSON) throws(BridgeError) {
        self = json == .null ? nil : try Wrapped(json: json)
    }

    static func describe() throws(BridgeError) -> (schema: Schema, example: Wrapped?) {
        (.optional(try Wrapped.describe().schema), nil)
    }
}

extension Array: Readable where Element: Readable {
    init(json: JSON) throws(BridgeError) {
        guard case .array(let elements) = json else { throw .expected("an array") }
        self = try elements.map { element throws(BridgeError) in try Element(json: element) }
    }

    static func describe() throws(BridgeError) -> (schema: Schema, example: [Element]) {
        (.array(try Element.describe().schema), [])
    }
}
