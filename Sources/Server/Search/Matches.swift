import EarshotAPI
import EarshotModel
import SystemSupport

/// The entries that have every word of a query, in their own names or in those of their artists and albums.
struct Matches {
    /// How the query had to be read for anything to match.
    enum Interpretation {
        case asTyped
        /// As two names with no space between them, such as 王菲红豆.
        case split
        case withTypos
    }

    /// An entry that has had every word so far, with the sums of their grades.
    private struct Candidate {
        let entry: Int
        var inName = 0
        var inContext = 0
    }

    /// How many places are tried for a missing space.
    private static let splitLimit = 3

    let index: Index
    /// In the order of the index.
    private(set) var all: [Match] = []
    /// Those that are categories, which `all` lacks.
    private var categories: [Match] = []
    private(set) var interpretation = Interpretation.asTyped
    private let isVisible: [Bool]

    init(of query: ParsedQuery, in index: Index, user: UserID, roots: [Int64]) {
        self.index = index
        isVisible = index.visibility(to: user, from: roots)
        defer {
            categories = all.filter { index.entries[$0.entry].kind == nil }
            if !categories.isEmpty { all.removeAll { index.entries[$0.entry].kind == nil } }
        }
        all = find(query)
        guard all.isEmpty, query.hasLetters else { return }

        for split in splits(of: query) where all.isEmpty {
            all = find(split)
            interpretation = .split
        }
        let forgivable = query.words.filter(query.forgivesTypo).map(\.pattern)
        for reach in TypoMatcher.Reach.allCases where all.isEmpty && forgivable.contains(where: reach.applies)
        {
            all = find(query, forgiving: reach)
            interpretation = .withTypos
        }
    }

    /// One page of the matches of these kinds, the best first, and how many there are in all.
    func best(of kinds: [SearchHit.Kind], _ page: PageRequest) -> (entries: [Index.Entry], total: Int) {
        let isEveryKind = kinds.count == SearchHit.Kind.allCases.count
        let candidates =
            isEveryKind ? all : all.filter { index.entries[$0.entry].kind.map(kinds.contains) == true }
        let best = candidates.best(page.offset + page.limit).dropFirst(page.offset)
        return (best.map { index.entries[$0.entry] }, candidates.count)
    }

    /// The best first, and whether that one is better than every other match.
    func bestCategories(_ count: Int) -> (hits: [CategoryHit], isBest: Bool) {
        let ranked = Dictionary(grouping: categories) { Int(index.entries[$0.entry].number) }
            .map { (category: index.categories[$0.key], match: $0.value[0], albumCount: $0.value.count) }
            .sorted { ($0.match.score, $0.albumCount, $0.match) > ($1.match.score, $1.albumCount, $1.match) }
        let hits = ranked.prefix(count).map {
            CategoryHit(field: $0.category.field, name: $0.category.name, albumCount: $0.albumCount)
        }
        return (hits, ranked.first.map { best in !all.contains { $0 > best.match } } ?? false)
    }

    private func find(_ query: ParsedQuery, forgiving typos: TypoMatcher.Reach? = nil) -> [Match] {
        let shares = index.entries.indices.inShares(ofAtLeast: Index.leastShare) {
            find(query, among: $0, forgiving: typos)
        }
        return shares.reduce([], +)
    }

    private func find(
        _ query: ParsedQuery, among entries: Range<Int>, forgiving typos: TypoMatcher.Reach?
    ) -> [Match] {
        func scorer(of word: ParsedQuery.Word) -> MatchScorer {
            MatchScorer(word, in: index, forgiving: query.forgivesTypo(in: word) ? typos : nil)
        }
        let words = query.wordsToFind
        guard var first = words.first.map(scorer) else { return [] }

        // Only the first word is looked for everywhere. Each of the others narrows what it found.
        var candidates: [Candidate] = []
        for place in entries where isVisible[Int(index.entries[place].audience)] {
            if let candidate = advance(Candidate(entry: place), by: &first) { candidates.append(candidate) }
        }
        for word in words.dropFirst() where !candidates.isEmpty {
            var next = scorer(of: word)
            candidates = candidates.compactMap { advance($0, by: &next) }
        }
        var phrase = query.phrase.map(scorer)
        return candidates.map { rank($0, wordCount: words.count, phrase: &phrase) }
    }

    @inline(__always)
    private func advance(_ candidate: Candidate, by word: inout MatchScorer) -> Candidate? {
        let entry = index.entries[candidate.entry]
        let own = word.grade(ofNames: entry.names)
        let borrowed = own == 0 ? word.grade(ofContext: entry.context) : 0
        guard own + borrowed > 0 else { return nil }
        return Candidate(
            entry: candidate.entry, inName: candidate.inName + own, inContext: candidate.inContext + borrowed)
    }

    /// An entry's own name counts double, and the words in their order count as much again.
    private func rank(_ candidate: Candidate, wordCount: Int, phrase: inout MatchScorer?) -> Match {
        let entry = index.entries[candidate.entry]
        let inOrder = phrase?.grade(ofNames: entry.names) ?? 0
        let borrowed = inOrder == 0 ? phrase?.grade(ofContext: entry.context) ?? 0 : 0
        // If the whole query names its artist or album, a word in its own name is chance. Those keep album order.
        guard borrowed == 0, candidate.inName > 0 else {
            return Match(
                entry: candidate.entry, score: max(2 * wordCount * borrowed, candidate.inContext),
                kind: entry.kind, length: 0)
        }
        let score = 2 * (candidate.inName + wordCount * inOrder) + candidate.inContext
        // A guest's whole name ranks below the start of a main artist's, and above the tracks that they are on.
        return Match(
            entry: candidate.entry, score: entry.isGuest ? score * 2 / 3 : score,
            kind: entry.kind, length: index.texts[Int(entry.names.lowerBound)].letters.count)
    }

    /// A single word, divided after each start of it that is some entry's whole name. The longest come first.
    private func splits(of query: ParsedQuery) -> [ParsedQuery] {
        guard query.words.count == 1, let word = query.words.first else { return [] }
        var matcher = PatternMatcher(word.pattern, in: index.alphabet)
        var places: UInt64 = 0
        let letters = index.letters
        for entry in index.entries where isVisible[Int(entry.audience)] {
            places |= matcher.places(
                reachedBy: letters.span.extracting(index.texts[Int(entry.names.lowerBound)].letters))
        }
        // One or two Latin letters at the end are likelier a typo than a name.
        let scalars = word.pattern.scalars
        return scalars.indices.reversed()
            .filter {
                places & (1 << $0) != 0 && $0 > 0
                    && (!scalars[$0].isASCII || min($0 + 1, scalars.count - $0) > 2)
            }
            .prefix(Self.splitLimit).map { ParsedQuery(word, splitAt: $0) }
    }
}
