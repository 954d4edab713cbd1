import EarshotModel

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

    private let index: Index
    private let typed: String
    /// One for each letter, and a last one for the space between words.
    private var tallies: [Tally]
    private var space: Int { tallies.count - 1 }

    /// The commonest first. Adding any of them to `typed` gives a query that has matches.
    static func after(_ typed: String, _ query: Query, in matches: Matches) -> [NextCharacter] {
        guard let last = query.words.last, query.hasLetters, !matches.isApproximate,
            typed.unicodeScalars.count < SearchResults.queryLengthLimit
        else { return [] }
        let index = matches.index
        var next = NextCharacters(
            index: index, typed: typed,
            tallies: Array(repeating: Tally(), count: index.alphabet.letters.count + 1))
        var matcher = WordMatcher(last, in: index.alphabet)
        for match in matches.all {
            let entry = index.entries[match.entry]
            for text in entry.names {
                next.count(in: Int(text), of: match.entry, after: &matcher, startingWord: query.endsWithSpace)
            }
            // Following the name of its artist or album keeps an entry only if another word is in its own.
            for link in entry.context where match.isNamedEarlier {
                next.count(
                    in: Int(index.links[Int(link)]), of: match.entry, after: &matcher,
                    startingWord: query.endsWithSpace)
            }
        }
        return next.commonest(after: query)
    }

    private mutating func count(
        in place: Int, of entry: Int, after matcher: inout WordMatcher, startingWord: Bool
    ) {
        let letters = index.letters
        let text = letters.span.extracting(index.texts[place].letters)
        matcher.forEachOccurrence(in: text) { occurrence in
            let end = occurrence.letters.upperBound
            guard !occurrence.isPartial, let next = text.firstLetter(from: end),
                !startingWord || text.startsWord(at: next)
            else { return }
            let isSpace = !startingWord && text.hasGap(in: end..<next)
            let letter = isSpace ? space : text[next].number
            let family = isSpace ? space : index.alphabet.families[letter]
            tallies[letter].written += 1
            guard tallies[family].entry != entry else { return }
            tallies[family].count += 1
            (tallies[family].entry, tallies[family].witness) = (entry, place)
        }
    }

    private func commonest(after query: Query) -> [NextCharacter] {
        // Each family is shown in the form that is written most.
        var forms = Array(tallies.indices)
        for (letter, family) in index.alphabet.families.enumerated()
        where tallies[letter].written > tallies[forms[family]].written {
            forms[family] = letter
        }
        let candidates = tallies.indices.filter { tallies[$0].count > 0 }
            .map {
                (tally: tallies[$0], scalar: $0 == space ? " " : index.alphabet.letters[forms[$0]].written)
            }
            .sorted { ($1.tally.count, $0.scalar) < ($0.tally.count, $1.scalar) }
        return candidates.prefix(Self.limit)
            .filter { leadsOn(from: query, with: $0.scalar, in: $0.tally.witness) }
            .map { NextCharacter(text: String($0.scalar), count: $0.tally.count) }
    }

    /// A character can change how those before it are read, as a small kana or a combining mark does.
    private func leadsOn(from query: Query, with scalar: Unicode.Scalar, in witness: Int) -> Bool {
        let longer = Query(typed + String(scalar))
        return longer.words.suffix(from: min(query.words.count, longer.words.count) - 1).allSatisfy { word in
            var matcher = WordMatcher(word, in: index.alphabet)
            return matcher.grade(in: index.letters.span.extracting(index.texts[witness].letters)) > 0
        }
    }
}
