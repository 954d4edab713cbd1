/// An id or a number that some programs write as a string and others do not.
public struct LenientText: Decodable, Sendable {
    public let text: String

    public init(from decoder: any Decoder) throws {
        let value = try decoder.singleValueContainer()
        if let string = try? value.decode(String.self) {
            text = string
        } else if let whole = try? value.decode(Int64.self) {
            text = String(whole)
        } else {
            text = String(try value.decode(Double.self))
        }
    }

    public var number: Double? { Double(text) }
}
