/// A piece of a JSON document, written as a literal.
enum JSONNode: Encodable, Sendable {
    case text(String)
    case number(Int64)
    case flag(Bool)
    case list([JSONNode])
    case object([String: JSONNode])

    func encode(to encoder: any Encoder) throws {
        switch self {
        case .text(let value): try value.encode(to: encoder)
        case .number(let value): try value.encode(to: encoder)
        case .flag(let value): try value.encode(to: encoder)
        case .list(let value): try value.encode(to: encoder)
        case .object(let value): try value.encode(to: encoder)
        }
    }

    /// An object of those members that have a value. Of two with one name, the first counts.
    init(members: some Sequence<(String, JSONNode?)>) {
        self = .object(Dictionary(members) { first, _ in first }.compactMapValues(\.self))
    }
}

extension JSONNode: ExpressibleByStringLiteral, ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral {
    init(stringLiteral value: String) {
        self = .text(value)
    }

    init(arrayLiteral elements: JSONNode...) {
        self = .list(elements)
    }

    init(dictionaryLiteral members: (String, JSONNode?)...) {
        self.init(members: members)
    }
}
