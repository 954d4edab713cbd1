/// A list from which an entry that makes no sense is left out, so that it does not spoil the rest.
public struct LenientList<Element: Decodable>: Decodable {
    private struct Attempt: Decodable {
        let element: Element?

        init(from decoder: any Decoder) {
            element = try? Element(from: decoder)
        }
    }

    public let all: [Element]

    public init(from decoder: any Decoder) throws {
        all = try [Attempt](from: decoder).compactMap(\.element)
    }
}

extension LenientList: Sendable where Element: Sendable {}
