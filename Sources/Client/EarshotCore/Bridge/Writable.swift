import EarshotModel

/// A type that crosses the bridge out of the core.
protocol Writable {
    static var schemaAsWritten: Schema { get }
    var json: JSON { get }
}

/// The fields of an object that is being written. One with no value is left out.
final class Members {
    private(set) var members: [JSON.Member] = []
    private(set) var fields: [Schema.Field] = []
    private let describes: Bool

    /// If it `describes`, it notes the fields' schemas in place of their values.
    init(describing describes: Bool = false) {
        self.describes = describes
    }

    fileprivate func add<Value: Writable>(_ name: String, _ value: Value?) {
        // Only the generator of types asks for schemas, and they would make the Wasm module much larger.
        #if !hasFeature(Embedded)
            if describes { return fields.append(Schema.Field(name: name, schema: Value.schemaAsWritten)) }
        #endif
        add(name, json: value?.json ?? .null)
    }

    fileprivate func add(_ name: String, json: JSON) {
        if case .null = json { return }
        members.append(JSON.Member(name: name, value: json))
    }
}

/// A struct that is written as an object. One list of properties gives both its JSON and its schema.
protocol WritableRecord: Writable {
    static var typeName: String { get }
    static func list(_ property: Properties<Self>)
}

/// Is called with each property of a `Record`.
struct Properties<Record> {
    fileprivate let record: Record?
    fileprivate let members: Members

    func callAsFunction<Value: Writable>(_ name: String, _ value: (Record) -> Value) {
        members.add(name, record.map(value))
    }
}

extension WritableRecord {
    static var schemaAsWritten: Schema {
        let members = Members(describing: true)
        list(Properties(record: nil, members: members))
        return .record(Schema.Record(name: typeName, fields: members.fields))
    }

    var json: JSON {
        let members = Members()
        Self.list(Properties(record: self, members: members))
        return .object(members.members)
    }
}

/// An enumeration that is written as an object whose `type` names the case.
protocol WritableUnion: Writable {
    static var typeName: String { get }
    /// One value of each case.
    static var examples: [Self] { get }
    func write(as variant: Variant)
}

/// Is called with the name of one case of a `WritableUnion`, and then given its values.
struct Variant {
    fileprivate let members: Members

    @discardableResult
    func callAsFunction(_ name: String) -> Variant {
        members.add("type", json: .string(name))
        return self
    }

    @discardableResult
    func with<Value: Writable>(_ name: String, _ value: Value) -> Variant {
        members.add(name, Value?.some(value))
        return self
    }
}

extension WritableUnion {
    static var schemaAsWritten: Schema {
        let variants = examples.compactMap { example -> Schema.Record? in
            let members = Members(describing: true)
            example.write(as: Variant(members: members))
            guard case .string(let name) = members.members.first?.value else { return nil }
            return Schema.Record(name: name, fields: members.fields)
        }
        return .union(name: typeName, variants: variants)
    }

    var json: JSON {
        let members = Members()
        write(as: Variant(members: members))
        return .object(members.members)
    }
}

extension Optional: Writable where Wrapped: Writable {
    static var schemaAsWritten: Schema { .optional(Wrapped.schemaAsWritten) }
    var json: JSON { self?.json ?? .null }
}

extension Array: Writable where Element: Writable {
    static var schemaAsWritten: Schema { .array(Element.schemaAsWritten) }
    var json: JSON { .array(map { $0.json }) }
}
