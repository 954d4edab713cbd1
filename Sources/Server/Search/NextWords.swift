import EarshotModel
import Text

/// Finds the whole words that complete a query's last word or, if that is whole already, follow it.
///
/// It is for scripts that put spaces between words. `NextCharacters` is for the others.
struct NextWords {
    static let limit = 12
    /// Of more matches than this, an even sample is read.
    private static let sampleSize = 2000

    private struct Word: Hashable {
        let text: String
        let isCompletion: Bool
    }

    private let index: Index
    private let query: ParsedQuery
    private let last: [Unicode.Scalar]
    private var matcher: WordMatcher
    private var wordsOfText: [Int32: [Word]] = [:]

    /// The commonest first. Each gives a query that has matches.
    static func after(_ typed: String, _ query: ParsedQuery, in matches: Matches) -> [NextWord] {
        guard let last = query.words.last, matches.interpretation == .asTyped,
            query.words.count < ParsedQuery.wordLimit,
            last.pattern.scalars.allSatisfy({ Letter.Role(of: $0) == .alphabetic })
        else { return [] }
        var reader = NextWords(
            index: matches.index, query: query, last: last.pattern.scalars,
            matcher: WordMatcher(last, in: matches.index.alphabet))
        var counts: [Word: Int] = [:]
        for place in stride(from: 0, to: matches.all.count, by: matches.all.count / sampleSize + 1) {
            for word in reader.words(of: matches.index.entries[matches.all[place].entry]) {
                counts[word, default: 0] += 1
            }
        }

        let start = typed.dropLast(typed.reversed().prefix { !$0.isWhitespace }.count)
        let known = Set(query.words.map { String(String.UnicodeScalarView($0.pattern.scalars)) })
        let words = counts.filter { !known.contains($0.key.text) }
            .sorted {
                ($1.value, $0.key.text, $0.key.isCompletion ? 0 : 1) < (
                    $0.value, $1.key.text, $1.key.isCompletion ? 0 : 1
                )
            }
            .map(\.key).uniqued(by: \.text).prefix(limit)
        return words.map { word in
            let before = word.isCompletion || query.endsWithSpace ? String(start) : typed + " "
            return NextWord(text: word.text, query: before + word.text + " ")
        }
        .filter { $0.query.unicodeScalars.count <= SearchResults.queryLengthLimit }
    }

    private mutating func words(of entry: Index.Entry) -> Set<Word> {
        var words: Set<Word> = []
        for text in entry.names + entry.context.map({ index.links[Int($0)] })
        where matcher.mayOccur(in: index.texts[Int(text)].characterFilter) {
            let found = wordsOfText[text] ?? read(Int(text))
            wordsOfText[text] = found
            words.formUnion(found)
        }
        return words
    }

    private func read(_ text: Int) -> [Word] {
        let written = index.letters[index.texts[text].letters].split { !$0.is(.alphabetic) }
            .map { $0.map { index.alphabet.letters[$0.number].written } }
        return written.indices.compactMap { place in
            let isWhole = written[place] == last
            guard isWhole || (!query.endsWithSpace && written[place].starts(with: last)) else { return nil }
            // A lone letter or digit says nothing.
            let word = isWhole ? written[(place + 1)...].first { $0.count > 1 } : written[place]
            return word.map { Word(text: String(String.UnicodeScalarView($0)), isCompletion: !isWhole) }
        }
    }
}
