import EarshotModel

/// An entry of the index and its rank, packed so that the better match is the greater number.
struct Match: Comparable {
    private let bits: UInt64

    /// On equal scores an artist comes before an album and so on, then the shorter name, then the earlier entry.
    init(entry: Int, score: Int, kind: SearchHit.Kind?, length: Int) {
        let precedence =
            switch kind {
            case .artist: 4
            case .album: 3
            case nil: 2
            case .playlist: 1
            case .track: 0
            }
        let rank = score << 11 | precedence << 8 | (255 - min(length, 255))
        bits = UInt64(rank) << 32 | UInt64(~UInt32(entry))
    }

    var score: Int { Int(bits >> 43) }
    var entry: Int { Int(~UInt32(truncatingIfNeeded: bits)) }

    static func < (first: Match, second: Match) -> Bool { first.bits < second.bits }
}

extension [Match] {
    /// The best first, without sorting the rest.
    func best(_ wanted: Int) -> [Match] {
        var kept: [Match] = []
        var threshold: Match?
        for match in self where threshold.map({ match > $0 }) ?? true {
            kept.append(match)
            guard kept.count / 2 > wanted else { continue }
            kept = Array(kept.sorted(by: >).prefix(wanted))
            threshold = kept.last
        }
        return Array(kept.sorted(by: >).prefix(wanted))
    }
}
