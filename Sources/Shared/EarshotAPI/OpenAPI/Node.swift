/// A piece of a JSON document, written as a literal.
enum Node: Encodable, Sendable {
    case text(String)
    case number(Int64)
    case flag(Bool)
    case list([Node])
    case object([String: Node])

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
    init(members: some Sequence<(String, Node?)>) {
        self = .object(Dictionary(members) { first, _ in first }.compactMapValues(\.self))
    }
}

extension Node: ExpressibleByStringLiteral, ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral {
    init(stringLiteral value: String) {
        self = .text(value)
    }

    init(arrayLiteral elements: Node...) {
        self = .list(elements)
    }

    init(dictionaryLiteral members: (String, Node?)...) {
        self.init(members: members)
    }
}
