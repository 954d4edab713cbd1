/// The path and query of a request, decoded.
public struct RequestTarget: Equatable, Sendable {
    /// Split before decoding, so that an encoded slash stays inside its segment. Empty ones are dropped.
    public let segments: [String]
    /// In order, with repeats.
    public let query: [QueryItem]

    public struct QueryItem: Equatable, Sendable {
        public let name: String
        public let value: String
    }

    /// Returns `nil` if the text is no path, has a broken escape, or does not decode to UTF-8.
    public init?(_ bytes: some Collection<UInt8>) {
        guard bytes.first == UInt8(ascii: "/") else { return nil }
        let (path, query) = Array(bytes)[...].cut(at: "?")
        do {
            segments = try path.split(separator: UInt8(ascii: "/")).map { try Self.decode($0, plus: "+") }
            self.query = try query.split(separator: UInt8(ascii: "&")).map { pair in
                let (name, value) = pair.cut(at: "=")
                return try QueryItem(name: Self.decode(name, plus: " "), value: Self.decode(value, plus: " "))
            }
        } catch {
            return nil
        }
    }

    /// The first value of a query parameter.
    public subscript(name: String) -> String? {
        query.first { $0.name == name }?.value
    }

    private struct Malformed: Error {}

    private static func decode(_ encoded: ArraySlice<UInt8>, plus: Unicode.Scalar) throws -> String {
        var rest = encoded
        var bytes: [UInt8] = []
        while let byte = rest.popFirst() {
            switch Unicode.Scalar(byte) {
            case "%": bytes.append(try digit(rest.popFirst()) << 4 | digit(rest.popFirst()))
            case "+": bytes.append(UInt8(ascii: plus))
            default: bytes.append(byte)
            }
        }
        guard let text = String(validating: bytes, as: UTF8.self) else { throw Malformed() }
        return text
    }

    private static func digit(_ byte: UInt8?) throws -> UInt8 {
        guard let byte, let value = Character(Unicode.Scalar(byte)).hexDigitValue else { throw Malformed() }
        return UInt8(value)
    }
}

extension ArraySlice<UInt8> {
    fileprivate func cut(at mark: Unicode.Scalar) -> (before: Self, after: Self) {
        guard let index = firstIndex(of: UInt8(ascii: mark)) else { return (self, []) }
        return (self[..<index], self[(index + 1)...])
    }
}
