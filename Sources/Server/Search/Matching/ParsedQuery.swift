import Library
import Text

/// What was typed, as words to look for in any order.
struct ParsedQuery {
    /// Each costs a pass over the candidates. Those that say least are left out past this many.
    static let wordLimit = 16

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
        let pieces = scalars.split { Letter.Role(of: $0) == .gap }
        let whole = Pattern.all(in: scalars[...], keepingSymbols: false)

        self.hasLetters = hasLetters
        words = pieces.flatMap { Pattern.all(in: $0, keepingSymbols: !hasLetters) }.map(Word.init)
        phrase = words.count > 1 && whole.count == 1 ? Word(pattern: whole[0]) : nil
        endsWithSpace = scalars.last.map { Letter.Role(of: $0) == .gap } ?? false
    }

    /// A query of one word, with a space put in at `place`.
    init(_ word: Word, splitAt place: Int) {
        let scalars = word.pattern.scalars
        self.init(String(String.UnicodeScalarView(scalars[..<place] + [" "] + scalars[place...])))
    }

    /// Without repeats, and those likely to be rarest first.
    var wordsToFind: [Word] {
        Array(words.uniqued(by: \.pattern).sorted { $0.rarity > $1.rarity }.prefix(Self.wordLimit))
    }

    /// Whether a typo in this word can be forgiven. A short word needs others to vouch for it.
    func forgivesTypo(in word: Word) -> Bool {
        let scripts = word.pattern.scalars.map(\.script)
        return scripts.count { $0 == .latin } >= (words.count > 1 ? 2 : 4)
            && !scripts.contains { $0?.isEastAsian == true }
    }
}

extension ParsedQuery {
    struct Word {
        let pattern: Pattern

        /// The word itself, and for kana the ways to write it in Latin letters.
        var patterns: [Pattern] {
            guard pattern.scalars.count > 1, pattern.scalars.contains(where: { $0.script == .kana }) else {
                return [pattern]
            }
            let full = Kana.romanised(pattern.scalars)
            let romanised = Set([full, Kana.shortened(full)])
                .map {
                    Pattern(
                        scalars: Array($0.unicodeScalars), gaps: pattern.gaps == 0 ? 0 : .max,
                        isRomanised: true)
                }
            return [pattern] + romanised.filter { (1...Pattern.lengthLimit).contains($0.scalars.count) }
        }

        /// A guess. One Han character says about as much as three Latin letters.
        fileprivate var rarity: Int { pattern.scalars.reduce(0) { $0 + UTF8.width($1) } }
    }
}
