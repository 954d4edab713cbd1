/// What a `Range` header asks of a body of known length (RFC 9110, section 14).
enum ByteRanges: Equatable {
    /// More ranges than this get the whole body instead.
    static let countLimit = 16

    /// The header is to be ignored.
    case whole
    case unsatisfiable
    /// In ascending order. Ranges that touch are joined, so no byte is sent twice.
    case parts([Range<Int64>])

    init(header: String, length: Int64) {
        let unit = "bytes="
        let specs = header.dropFirst(unit.count).split(separator: ",").map(\.trimmed).filter { !$0.isEmpty }
        let ranges = specs.compactMap { Self.range(for: $0, length: length) }
        guard header.prefix(unit.count).lowercased() == unit, ranges.count == specs.count,
            (1...Self.countLimit).contains(specs.count)
        else {
            self = .whole
            return
        }

        var joined: [Range<Int64>] = []
        for range in ranges.sorted(by: { $0.lowerBound < $1.lowerBound }) where !range.isEmpty {
            if let last = joined.last, range.lowerBound <= last.upperBound {
                joined[joined.count - 1] = last.lowerBound..<max(last.upperBound, range.upperBound)
            } else {
                joined.append(range)
            }
        }
        self = joined.isEmpty ? .unsatisfiable : .parts(joined)
    }

    /// `nil` if the text is malformed, and empty if it lies past the end.
    private static func range(for spec: Substring, length: Int64) -> Range<Int64>? {
        let ends = spec.split(separator: "-", omittingEmptySubsequences: false)
        guard ends.count == 2 else { return nil }

        if ends[0].isEmpty {
            return number(ends[1]).map { (length - min($0, length))..<length }
        }
        guard let first = number(ends[0]), let last = ends[1].isEmpty ? .max : number(ends[1]), first <= last
        else { return nil }
        return min(first, length)..<(min(last, length - 1) + 1)
    }

    private static func number(_ digits: Substring) -> Int64? {
        let isNumber = !digits.isEmpty && digits.utf8.allSatisfy { (0x30...0x39).contains($0) }
        return isNumber ? Int64(digits) ?? .max : nil
    }
}
