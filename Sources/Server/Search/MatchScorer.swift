/// Says how well one word matches the texts of an index: 0 if not at all.
struct MatchScorer {
    private let index: Index
    private var matcher: WordMatcher
    /// For the texts that entries share: their grades, or -1 until they are known.
    private var known: [Int8]

    init(_ word: ParsedQuery.Word, in index: Index, forgiving typo: TypoMatcher.Reach?) {
        self.index = index
        matcher = WordMatcher(word, in: index.alphabet, forgiving: typo)
        known = Array(repeating: -1, count: index.texts.count)
    }

    mutating func grade(ofNames names: Range<Int32>) -> Int {
        var best = 0
        for text in names where matcher.mayOccur(in: index.texts[Int(text)].characterFilter) {
            best = max(best, read(Int(text)))
        }
        return best
    }

    mutating func grade(ofContext context: Range<Int32>) -> Int {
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
