import Foundation
import Testing

/// Gives `parse` mutants of some samples: 500 of them, or 100,000 in a thorough run. A crash ends the run.
///
/// `parse` returns a summary of what it made of one. A mutant with a new summary is bred from, so that the search
/// works its way into the parser's corners.
public func fuzz(
    _ samples: [String], sourceLocation: SourceLocation = #_sourceLocation,
    _ parse: ([UInt8]) throws -> String
) {
    var pool = samples.map { Array($0.utf8) }
    var summaries: Set<String> = []
    forSeeds(repetitions(usually: 500, thoroughly: 100_000), sourceLocation: sourceLocation) { random in
        var bytes = random.pick(pool)
        for _ in 0..<random.number(1...3) { bytes = random.mutate(bytes, among: pool) }
        if try summaries.insert(parse(bytes)).inserted, pool.count < 2000 { pool.append(bytes) }
    }
    #expect(summaries.count > 2, "The mutants all came to the same.", sourceLocation: sourceLocation)
}

extension Seeded {
    private static let edges = [
        "0", "-1", "2147483648", "9223372036854775807", "-9223372036854775808", "99999999999999999999",
        "1e999", "٣",
        "\r", "\u{FEFF}", "\u{2028}",
    ]

    fileprivate mutating func mutate(_ bytes: [UInt8], among pool: [[UInt8]]) -> [UInt8] {
        let start = number(0...bytes.count)
        var end = min(start + number(0...12), bytes.count)
        let insertion: [UInt8]
        switch number(0...5) {
        case 0: return damage(bytes)
        case 1: insertion = Array(text().utf8)
        case 2: insertion = Array(repeatElement(bytes[start..<end], count: number(2...40)).joined())
        case 3:
            let other = pick(pool)
            insertion = Array(other.dropFirst(number(0...other.count)).prefix(number(1...60)))
        default:
            // In place of the next number.
            let digits = UInt8(ascii: "0")...UInt8(ascii: "9")
            let first = bytes[start...].firstIndex(where: digits.contains) ?? start
            end = bytes[first...].firstIndex { !digits.contains($0) } ?? bytes.count
            return Array(bytes[..<first] + pick(Self.edges).utf8 + bytes[end...])
        }
        return Array((bytes[..<start] + insertion + bytes[end...]).prefix(4096))
    }
}
