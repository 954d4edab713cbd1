/// Finds one word of a query, in any of the ways that it can be written.
struct WordMatcher {
    private var matchers: [Matcher]
    private let slips: SlipMatcher?
    /// What the word needs as it was typed, and what all of its other forms need.
    private let sketches: (typed: Sketch, romanised: Sketch?)

    init(_ word: Query.Word, in alphabet: Alphabet, forgivingSlips: Bool = false) {
        let patterns = word.patterns
        matchers = patterns.map { Matcher($0, in: alphabet) }
        let shortest = patterns.dropFirst().min { $0.scalars.count < $1.scalars.count }
        sketches = (Sketch(of: word.pattern.scalars), shortest.map { Sketch(of: $0.scalars) })
        slips = forgivingSlips && word.isForgivable ? SlipMatcher(word.pattern, in: alphabet) : nil
    }

    /// If not, the text need not be read.
    func mayOccur(in text: Sketch) -> Bool {
        if slips != nil { return text.countLacking(of: sketches.typed) <= 1 }
        return text.mayHold(sketches.typed) || sketches.romanised.map(text.mayHold) == true
    }

    mutating func forEachOccurrence(in text: Spelled, _ visit: (Occurrence) -> Void) {
        for place in matchers.indices { matchers[place].forEachOccurrence(in: text, visit) }
        slips?.forEachOccurrence(in: text, visit)
    }

    /// That of its best occurrence, or 0 if it has none.
    mutating func grade(in text: Spelled) -> Int {
        var best = 0
        forEachOccurrence(in: text) { best = max(best, text.grade(of: $0)) }
        return best
    }
}
