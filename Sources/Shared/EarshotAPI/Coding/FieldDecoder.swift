/// Supplies the fields of a record, one by one.
protocol FieldSource: AnyObject {
    /// Asked only about optional fields, just before their value.
    func isAbsent(_ name: String) -> Bool
    func value<Value: Decodable>(named name: String) throws -> Value
}

/// A type is not built from records, arrays, optionals and scalars, so the API cannot describe it.
public struct UnsupportedShape: Error, CustomStringConvertible {
    public let description: String

    init(_ type: Any.Type) {
        description = "\(type) is not a record, an array or a Scalar"
    }
}

/// Decodes a record from a `FieldSource`.
struct FieldDecoder: Decoder {
    let type: Any.Type
    let source: any FieldSource

    var codingPath: [any CodingKey] { [] }
    var userInfo: [CodingUserInfoKey: Any] { [:] }

    static func decode<Record: Decodable>(_ type: Record.Type, from source: some FieldSource) throws -> Record
    {
        try Record(from: FieldDecoder(type: type, source: source))
    }

    func container<Key: CodingKey>(keyedBy _: Key.Type) -> KeyedDecodingContainer<Key> {
        KeyedDecodingContainer(Container(decoder: self))
    }

    func unkeyedContainer() throws -> any UnkeyedDecodingContainer { throw UnsupportedShape(type) }
    func singleValueContainer() throws -> any SingleValueDecodingContainer { throw UnsupportedShape(type) }

    private struct Container<Key: CodingKey>: KeyedDecodingContainerProtocol {
        let decoder: FieldDecoder

        var codingPath: [any CodingKey] { [] }
        var allKeys: [Key] { [] }

        func contains(_ key: Key) -> Bool { true }
        func decodeNil(forKey key: Key) -> Bool { decoder.source.isAbsent(key.stringValue) }

        func decode<Value: Decodable>(_: Value.Type, forKey key: Key) throws -> Value {
            try decoder.source.value(named: key.stringValue)
        }

        func nestedContainer<Nested>(
            keyedBy _: Nested.Type, forKey _: Key
        ) throws -> KeyedDecodingContainer<Nested> {
            throw UnsupportedShape(decoder.type)
        }

        func nestedUnkeyedContainer(forKey _: Key) throws -> any UnkeyedDecodingContainer {
            throw UnsupportedShape(decoder.type)
        }

        func superDecoder() throws -> any Decoder { throw UnsupportedShape(decoder.type) }
        func superDecoder(forKey _: Key) throws -> any Decoder { throw UnsupportedShape(decoder.type) }
    }
}
