import EarshotModel
import Text

/// How like one name others are, from 0 to 1: the share of pairs of letters that they have in common.
struct NameSimilarity {
    /// Lengths that differ by more than this have nothing in common.
    private static let lengthSpan = 20_000.0
    /// What two names are worth that differ only in a note such as "(remastered)".
    private static let worthWithoutNotes = 0.85

    private let pairs: Set<String>
    private let pairsBeforeNotes: Set<String>

    init(to name: String) {
        let key = name.nameKey.unaccented
        pairs = Self.pairs(in: key[...])
        pairsBeforeNotes = Self.pairs(in: key.prefix { !"([【".contains($0) })
    }

    func of(_ name: String?) -> Double {
        of(NameSimilarity(to: name ?? ""))
    }

    func of(_ other: NameSimilarity) -> Double {
        max(
            Self.share(pairs, other.pairs),
            Self.share(pairsBeforeNotes, other.pairsBeforeNotes) * Self.worthWithoutNotes)
    }

    /// In whole seconds, within which editions of one recording differ by chance.
    static func ofLengths(_ one: Milliseconds?, _ other: Milliseconds?) -> Double {
        difference(one, other).map { max(1 - Double($0.magnitude / 1000 * 1000) / lengthSpan, 0) } ?? 0
    }

    /// `nil` unless both are lengths.
    static func difference(_ one: Milliseconds?, _ other: Milliseconds?) -> Milliseconds? {
        guard let one, let other, one > 0, other > 0 else { return nil }
        return one - other
    }

    /// The spaces let a name of one character have pairs too.
    private static func pairs(in name: Substring) -> Set<String> {
        let letters = " " + name.filter { $0.isLetter || $0.isNumber } + " "
        return letters.count > 2 ? Set(zip(letters, letters.dropFirst()).map { "\($0)\($1)" }) : []
    }

    private static func share(_ one: Set<String>, _ other: Set<String>) -> Double {
        one.isEmpty ? 0 : 2 * Double(one.intersection(other).count) / Double(one.count + other.count)
    }
}
