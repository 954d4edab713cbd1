/// Finds one word of a query, in any of the ways that it can be written.
struct WordMatcher {
    private var matchers: [PatternMatcher]
    private let typos: TypoMatcher?
    /// What the word needs as it was typed, and what all of its other forms need.
    private let characterFilters: (typed: CharacterFilter, romanised: CharacterFilter?)

    init(_ word: ParsedQuery.Word, in alphabet: Alphabet, forgiving typo: TypoMatcher.Reach? = nil) {
        let patterns = word.patterns
        matchers = patterns.map { PatternMatcher($0, in: alphabet) }
        let shortest = patterns.dropFirst().min { $0.scalars.count < $1.scalars.count }
        characterFilters = (
            CharacterFilter(of: word.pattern.scalars), shortest.map { CharacterFilter(of: $0.scalars) }
        )
        typos = typo.map { TypoMatcher(word.pattern, reach: $0, in: alphabet) }
    }

    /// If not, the text need not be read.
    func mayOccur(in text: CharacterFilter) -> Bool {
        if typos != nil { return text.countLacking(of: characterFilters.typed) <= 1 }
        return text.mayHold(characterFilters.typed) || characterFilters.romanised.map(text.mayHold) == true
    }

    /// That of its best occurrence, or 0 if it has none.
    mutating func grade(in text: IndexedText) -> Int {
        var best = 0
        for place in matchers.indices {
            matchers[place].forEachOccurrence(in: text) { best = max(best, text.grade(of: $0)) }
        }
        // A word that is there as it was typed has no typo.
        if best == 0 { typos?.forEachOccurrence(in: text) { best = max(best, text.grade(of: $0)) } }
        return best
    }

    /// Where its occurrences end: the longest from each start, of the first form of the word that has any.
    /// Shorter ones would offer again what has been typed, as the け of 駆ける after "kakeru".
    mutating func forEachEnd(in text: IndexedText, _ visit: (Int) -> Void) {
        for place in matchers.indices {
            var longest: Range<Int>?
            matchers[place].forEachOccurrence(in: text) { occurrence in
                guard !occurrence.isPartial else { return }
                if let longest, longest.lowerBound != occurrence.letters.lowerBound {
                    visit(longest.upperBound)
                }
                longest = occurrence.letters
            }
            if let longest { return visit(longest.upperBound) }
        }
    }
}
