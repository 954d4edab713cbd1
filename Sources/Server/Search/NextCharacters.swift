import EarshotModel
import SystemSupport

/// Counts, over all of a query's matches, the characters that follow its last word.
struct NextCharacters {
    static let limit = 30

    private struct Tally {
        /// Of entries, for the first letter of a family.
        var count = 0
        /// Of places where this form is the one written.
        var written = 0
        /// The last entry that was counted, and a text of it in which the character follows.
        var entry = -1
        var witness = 0
    }

    private let typed: String
    private let query: ParsedQuery
    private let index: Index
    private var matcher: WordMatcher
    /// One for each letter, and a last one for the space between words.
    private var tallies: [Tally]
    /// The letters that follow in each text that has been read, and where each text's are.
    private var followers: [Int] = []
    private var followersOfText: [Range<Int32>?]

    private var space: Int { tallies.count - 1 }

    /// The commonest first. Adding any of them to `typed` gives a query that has matches.
    static func after(_ typed: String, _ query: ParsedQuery, in matches: Matches) -> [NextCharacter] {
        guard let last = query.words.last, query.hasLetters, matches.interpretation == .asTyped,
            query.words.count < ParsedQuery.wordLimit,
            typed.unicodeScalars.count < SearchResults.queryLengthLimit
        else { return [] }
        let shares = matches.all.indices.inShares(ofAtLeast: Index.leastShare) { share in
            var next = NextCharacters(typed: typed, query: query, last: last, in: matches.index)
            for match in matches.all[share] { next.count(match.entry) }
            return next
        }
        return shares.dropFirst().reduce(into: shares[0]) { $0.add($1) }.commonest()
    }

    private init(typed: String, query: ParsedQuery, last: ParsedQuery.Word, in index: Index) {
        self.typed = typed
        self.query = query
        self.index = index
        matcher = WordMatcher(last, in: index.alphabet)
        tallies = Array(repeating: Tally(), count: index.alphabet.letters.count + 1)
        followersOfText = Array(repeating: nil, count: index.texts.count)
    }

    private mutating func add(_ other: NextCharacters) {
        for (letter, tally) in other.tallies.enumerated() {
            tallies[letter].written += tally.written
            tallies[letter].count += tally.count
            if tally.count > 0 { tallies[letter].witness = tally.witness }
        }
    }

    private mutating func count(_ place: Int) {
        let entry = index.entries[place]
        for text in entry.names { count(in: Int(text), of: place) }
        for link in entry.context { count(in: Int(index.links[Int(link)]), of: place) }
    }

    private mutating func count(in text: Int, of entry: Int) {
        guard matcher.mayOccur(in: index.texts[text].characterFilter) else { return }
        for place in followersOfText[text] ?? read(text) {
            let letter = followers[Int(place)]
            let family = letter == space ? space : index.alphabet.families[letter]
            tallies[letter].written += 1
            guard tallies[family].entry != entry else { continue }
            tallies[family].count += 1
            tallies[family].entry = entry
            tallies[family].witness = text
        }
    }

    private mutating func read(_ place: Int) -> Range<Int32> {
        let letters = index.letters
        let first = followers.count
        let space = space
        let startsWord = query.endsWithSpace
        let text = letters.span.extracting(index.texts[place].letters)
        matcher.forEachEnd(in: text) { end in
            guard let next = text.firstLetter(from: end), !startsWord || text.startsWord(at: next) else {
                return
            }
            followers.append(!startsWord && text.hasGap(in: end..<next) ? space : text[next].number)
        }
        let found = Int32(first)..<Int32(followers.count)
        followersOfText[place] = found
        return found
    }

    private func commonest() -> [NextCharacter] {
        // Each family is shown in the form that is written most.
        var forms = Array(tallies.indices)
        for (letter, family) in index.alphabet.families.enumerated() {
            if tallies[letter].written > tallies[forms[family]].written { forms[family] = letter }
        }
        func scalar(of family: Int) -> Unicode.Scalar {
            family == space ? " " : index.alphabet.letters[forms[family]].written
        }
        return tallies.indices.filter { tallies[$0].count > 0 }
            .sorted { (tallies[$1].count, scalar(of: $0)) < (tallies[$0].count, scalar(of: $1)) }
            .prefix(Self.limit)
            .filter { leadsOn(with: scalar(of: $0), in: tallies[$0].witness) }
            .map { NextCharacter(text: String(scalar(of: $0)), count: tallies[$0].count) }
    }

    /// A character can change how those before it are read, as a small kana or a combining mark does.
    private func leadsOn(with scalar: Unicode.Scalar, in witness: Int) -> Bool {
        let longer = ParsedQuery(typed + String(scalar))
        return longer.words.dropFirst(query.words.count - 1).allSatisfy { word in
            var matcher = WordMatcher(word, in: index.alphabet)
            return matcher.grade(in: index.letters.span.extracting(index.texts[witness].letters)) > 0
        }
    }
}
