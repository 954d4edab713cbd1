#if !hasFeature(Embedded)
    /// An enumeration that is coded as an object whose `type` names the case.
    ///
    /// `earshot-codecs` writes its members, and makes it `Encodable` too.
    public protocol DecodableUnion: Decodable {
        static var caseNames: [String] { get }
    }

    /// The name of a field of a `DecodableUnion`.
    struct UnionKey: CodingKey {
        static let type = UnionKey(stringValue: "type")

        let stringValue: String
        var intValue: Int? { nil }

        init(stringValue: String) {
            self.stringValue = stringValue
        }

        init?(intValue: Int) {
            nil
        }
    }

    extension KeyedDecodingContainer<UnionKey> {
        var unknownCase: DecodingError {
            .dataCorruptedError(forKey: .type, in: self, debugDescription: "unknown")
        }

        func read<Value: Decodable>(_ key: Key) throws -> Value {
            try decode(Value.self, forKey: key)
        }

        func readIfPresent<Value: Decodable>(_ key: Key) throws -> Value? {
            try decodeIfPresent(Value.self, forKey: key)
        }
    }
#endif
