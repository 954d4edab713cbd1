/// Finds one word of a query, in any of the ways that it can be written.
struct WordMatcher {
    private var matchers: [Matcher]
    private let slips: SlipMatcher?
    /// What the word needs as it was typed, and what all of its other forms need.
    private let sketches: (typed: Sketch, romanised: Sketch?)

    init(_ word: Query.Word, in alphabet: Alphabet, forgivingSlip: Bool = false) {
        let patterns = word.patterns
        matchers = patterns.map { Matcher($0, in: alphabet) }
        let shortest = patterns.dropFirst().min { $0.scalars.count < $1.scalars.count }
        sketches = (Sketch(of: word.pattern.scalars), shortest.map { Sketch(of: $0.scalars) })
        slips = forgivingSlip ? SlipMatcher(word.pattern, in: alphabet) : nil
    }

    /// If not, the text need not be read.
    func mayOccur(in text: Sketch) -> Bool {
        if slips != nil { return text.countLacking(of: sketches.typed) <= 1 }
        return text.mayHold(sketches.typed) || sketches.romanised.map(text.mayHold) == true
    }

    /// That of its best occurrence, or 0 if it has none.
    mutating func grade(in text: Spelled) -> Int {
        var best = 0
        func note(_ occurrence: Occurrence) { best = max(best, text.grade(of: occurrence)) }
        for place in matchers.indices { matchers[place].forEachOccurrence(in: text, note) }
        slips?.forEachOccurrence(in: text, note)
        return best
    }

    /// Where its occurrences end: the longest from each start, of the first form of the word that has any.
    /// Shorter ones would offer again what has been typed, as the け of 駆ける after "kakeru".
    mutating func forEachEnd(in text: Spelled, _ visit: (Int) -> Void) {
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
