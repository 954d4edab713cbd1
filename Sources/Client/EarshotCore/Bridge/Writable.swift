import EarshotModel

/// A type that crosses the bridge out of the core.
protocol Writable {
    static var schemaAsWritten: Schema { get }
    var json: JSON { get }
}

/// A struct that is written as an object. One list of properties gives both its JSON and its schema.
protocol WritableRecord: Writable {
    static var typeName: String { get }
    static var properties: [Property<Self>] { get }
}

/// How to write one field of a `Record`.
struct Property<Record> {
    let name: String
    let schema: () -> Schema
    let json: (Record) -> JSON

    init<Value: Writable>(_ name: String, _ value: @escaping (Record) -> Value) {
        self.name = name
        self.schema = { Value.schemaAsWritten }
        self.json = { value($0).json }
    }
}

extension WritableRecord {
    static var schemaAsWritten: Schema { .record(properties.record(named: typeName)) }
    var json: JSON { .object(Self.properties.members(of: self)) }
}

/// An enumeration that is written as an object whose `type` names the case.
protocol WritableUnion: Writable {
    static var typeName: String { get }
    /// One value of each case.
    static var examples: [Self] { get }
    var variant: Variant { get }
}

/// One case of a `WritableUnion`, with its values.
struct Variant {
    let name: String
    private(set) var properties: [Property<Void>] = []

    init(_ name: String) {
        self.name = name
    }

    func with(_ name: String, _ value: some Writable) -> Variant {
        var variant = self
        variant.properties.append(Property(name) { _ in value })
        return variant
    }
}

extension WritableUnion {
    static var schemaAsWritten: Schema {
        .union(
            name: typeName, variants: examples.map { $0.variant.properties.record(named: $0.variant.name) })
    }

    var json: JSON {
        let variant = variant
        return .object(
            [JSON.Member(name: "type", value: .string(variant.name))] + variant.properties.members(of: ()))
    }
}

extension Array {
    fileprivate func record<Record>(named name: String) -> Schema.Record where Element == Property<Record> {
        Schema.Record(name: name, fields: map { Schema.Field(name: $0.name, schema: $0.schema()) })
    }

    fileprivate func members<Record>(of record: Record) -> [JSON.Member] where Element == Property<Record> {
        map { JSON.Member(name: $0.name, value: $0.json(record)) }.filter { $0.value != .null }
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
