/// The bytes that a `Range` header asks for, before their number is known.
public enum RangeRequest: Equatable, Sendable {
    case whole
    case from(ByteCount, upTo: ByteCount?)
    case last(ByteCount)

    /// HTTP lets a server ignore a header that is malformed or has several ranges, and send the whole.
    public init(header: String?) {
        let text = (header ?? "").utf8.filter { $0 > UInt8(ascii: " ") }
        let unit = Array("bytes=".utf8)
        let ends = text.dropFirst(unit.count).split(
            separator: UInt8(ascii: "-"), omittingEmptySubsequences: false)
        let isWellFormed =
            text.prefix(unit.count).map { $0 | 0x20 } == unit && ends.count == 2
            && ends.allSatisfy { $0.allSatisfy(Self.digits.contains) }
        self =
            switch isWellFormed ? (Self.number(ends[0]), Self.number(ends[1])) : (nil, nil) {
            case (let first?, nil): .from(first, upTo: nil)
            case (let first?, let last?) where first <= last: .from(first, upTo: last + 1)
            case (nil, let count?): .last(count)
            default: .whole
            }
    }

    /// Empty if the rendition has none of them.
    func bytes(of length: ByteCount) -> Range<ByteCount> {
        switch self {
        case .whole: 0..<length
        case .from(let start, let end): (start..<max(start, end ?? .max)).clamped(to: 0..<length)
        case .last(let count): (length - count.clamped(to: 0...length))..<length
        }
    }

    private static let digits = UInt8(ascii: "0")...UInt8(ascii: "9")

    /// One that is past the end of any rendition stays so, without overflowing.
    private static func number(_ text: ArraySlice<UInt8>) -> ByteCount? {
        guard !text.isEmpty else { return nil }
        return text.reduce(0) { min($0 * 10 + ByteCount($1 - digits.lowerBound), 1 << 50) }
    }
}
