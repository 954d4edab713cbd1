/// The shape of a value as JSON. The OpenAPI document and the TypeScript types are written from these.
public indirect enum Schema: Equatable, Sendable {
    case string
    case integer(ClosedRange<Int64>? = nil)
    case boolean
    case array(Schema)
    /// A field that may be left out.
    case optional(Schema)
    case enumeration(name: String, cases: [String])
    case record(Record)
    /// One of several records, told apart by a `type` field that holds the record's name.
    case union(name: String, variants: [Record])

    public struct Record: Equatable, Sendable {
        public let name: String
        public let fields: [Field]

        public init(name: String, fields: [Field]) {
            self.name = name
            self.fields = fields
        }
    }

    public struct Field: Equatable, Sendable {
        public let name: String
        public let schema: Schema

        public init(name: String, schema: Schema) {
            self.name = name
            self.schema = schema
        }

        public var isRequired: Bool {
            if case .optional = schema { false } else { true }
        }
    }

    /// The name under which this is declared, if it has one.
    public var name: String? {
        switch self {
        case .enumeration(let name, _), .union(let name, _): name
        case .record(let record): record.name
        case .string, .integer, .boolean, .array, .optional: nil
        }
    }

    /// This and every schema inside it that has a name, with repeats.
    public var declarations: [Schema] {
        switch self {
        case .string, .integer, .boolean: []
        case .array(let inner), .optional(let inner): inner.declarations
        case .enumeration: [self]
        case .record(let record): [self] + record.fields.flatMap { $0.schema.declarations }
        case .union(_, let variants):
            [self] + variants.flatMap { $0.fields }.flatMap { $0.schema.declarations }
        }
    }
}
