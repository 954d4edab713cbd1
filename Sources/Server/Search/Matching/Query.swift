import Text

/// What was typed, as words to look for in any order.
struct Query {
    /// A run of folded characters to find.
    struct Pattern {
        /// A matcher keeps one bit for each place in it.
        static let lengthLimit = 63

        let scalars: [Unicode.Scalar]
        /// The places at which the text may have a space, as bits.
        var gaps: UInt64 = 0
        /// Whether it was typed in kana. It then matches only from the start of a word, and never as pinyin.
        var isRomanised = false
    }

    struct Word {
        let pattern: Pattern

        /// The word itself, and for kana the ways to write it in Latin letters.
        var patterns: [Pattern] {
            guard pattern.scalars.count > 1, pattern.scalars.contains(where: { $0.script == .kana }) else {
                return [pattern]
            }
            let full = Kana.romanised(pattern.scalars)
            let spellings = Set([full, Kana.shortened(full)]).map { Array($0.unicodeScalars) }
            return [pattern]
                + spellings.filter { (1...Pattern.lengthLimit).contains($0.count) }.map {
                    Pattern(scalars: $0, gaps: pattern.gaps == 0 ? 0 : .max, isRomanised: true)
                }
        }

        /// A guess. One Han character says about as much as three Latin letters.
        var rarity: Int { pattern.scalars.reduce(0) { $0 + UTF8.width($1) } }

        /// Whether one slip in it can be forgiven.
        var isForgivable: Bool {
            pattern.scalars.count { $0.script == .latin } >= 4
                && pattern.scalars.allSatisfy { $0.script?.isEastAsian != true }
        }
    }

    let words: [Word]
    /// All of the words in their order, if there are several and they fit one pattern.
    let phrase: Word?
    /// Whether it has more than punctuation and symbols.
    let hasLetters: Bool
    /// Whether the last word is finished, so that what follows starts another.
    let endsWithSpace: Bool

    init(_ text: String) {
        let scalars = Letter.scalars(of: text)
        // Punctuation counts only when there is nothing else, as in the name of the band "!!!".
        let hasLetters = scalars.contains { Letter.Role(of: $0).isInWord }
        self.hasLetters = hasLetters
        let pieces = scalars.split { Letter.Role(of: $0) == .gap }
        words = pieces.flatMap { Self.words(of: $0, keepingSymbols: !hasLetters) }
        let whole = Self.words(of: scalars[...], keepingSymbols: false)
        phrase = words.count > 1 && whole.count == 1 ? whole[0] : nil
        endsWithSpace = scalars.last.map { Letter.Role(of: $0) == .gap } ?? false
    }

    /// More than one only if it is too long for a pattern.
    private static func words(of typed: ArraySlice<Unicode.Scalar>, keepingSymbols: Bool) -> [Word] {
        var patterns: [(scalars: [Unicode.Scalar], gaps: UInt64)] = [([], 0)]
        for scalar in typed {
            if patterns[patterns.count - 1].scalars.count == Pattern.lengthLimit { patterns.append(([], 0)) }
            let last = patterns.count - 1
            if keepingSymbols || Letter.Role(of: scalar).isInWord {
                patterns[last].scalars.append(Letter.folded(scalar))
            } else {
                patterns[last].gaps |= 1 << patterns[last].scalars.count
            }
        }
        return patterns.filter { !$0.scalars.isEmpty }.map {
            Word(pattern: Pattern(scalars: $0.scalars, gaps: $0.gaps))
        }
    }
}
