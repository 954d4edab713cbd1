/// An entry that has had every word of a query so far, with the sums of their grades.
struct Candidate {
    let entry: Int
    var inName = 0
    var inContext = 0
    /// Whether a word other than the query's last is in the entry's own name.
    var isNamedEarlier = false
}

/// Says how well one word matches the entries of an index.
struct Grader {
    private let index: Index
    private let isLastWord: Bool
    private var matcher: WordMatcher
    /// For the texts that entries share: their grades, or -1 until they are known.
    private var known: [Int8]

    init(_ word: Query.Word, isLast: Bool, in index: Index, forgivingSlips: Bool) {
        self.isLastWord = isLast
        self.index = index
        matcher = WordMatcher(word, in: index.alphabet, forgivingSlips: forgivingSlips)
        known = Array(repeating: -1, count: index.texts.count)
    }

    /// `nil` if the entry does not have the word.
    mutating func advance(_ candidate: Candidate, readingContext: Bool) -> Candidate? {
        let entry = index.entries[candidate.entry]
        let own = grade(ofNames: entry.names)
        let borrowed = own == 0 && readingContext ? grade(ofContext: entry.context) : 0
        guard own + borrowed > 0 else { return nil }
        return Candidate(
            entry: candidate.entry, inName: candidate.inName + own, inContext: candidate.inContext + borrowed,
            isNamedEarlier: candidate.isNamedEarlier || (own > 0 && !isLastWord))
    }

    /// 0 if none of them has the word.
    mutating func grade(ofNames names: Range<Int32>) -> Int {
        var best = 0
        for text in names where matcher.mayOccur(in: index.texts[Int(text)].sketch) {
            best = max(best, read(Int(text)))
        }
        return best
    }

    private mutating func grade(ofContext context: Range<Int32>) -> Int {
        var best = 0
        for link in context {
            let text = index.links[Int(link)]
            if known[Int(text)] < 0 { known[Int(text)] = Int8(grade(ofNames: text..<(text + 1))) }
            best = max(best, Int(known[Int(text)]))
        }
        return best
    }

    @inline(never)
    private mutating func read(_ text: Int) -> Int {
        let letters = index.letters
        return matcher.grade(in: letters.span.extracting(index.texts[text].letters))
    }
}
