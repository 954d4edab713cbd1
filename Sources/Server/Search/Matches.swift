import EarshotAPI
import EarshotModel

/// The entries that have every word of a query.
struct Matches {
    /// An entry and its rank, packed so that the better match is the greater number.
    struct Match: Comparable {
        private let bits: UInt64

        /// On equal scores an artist comes before an album and so on, and then the shorter name.
        init(entry: Int, score: Int, kind: SearchHit.Kind, length: Int, isNamedEarlier: Bool) {
            let precedence =
                switch kind {
                case .artist: 3
                case .album: 2
                case .playlist: 1
                case .track: 0
                }
            let brevity = score == 0 ? 0 : 255 - min(length, 255)
            let rank = score << 10 | precedence << 8 | brevity
            bits = UInt64(rank) << 33 | UInt64(~UInt32(entry)) << 1 | (isNamedEarlier ? 1 : 0)
        }

        var entry: Int { Int(~UInt32(truncatingIfNeeded: bits >> 1)) }
        /// Whether a word before the query's last is in the entry's own name.
        var isNamedEarlier: Bool { bits & 1 == 1 }

        static func < (first: Match, second: Match) -> Bool { first.bits < second.bits }
    }

    /// Where the words may stand.
    enum Reach {
        /// At least one is in the entry's own name. The others may name its artist or its album.
        case names
        /// All may name its artist or its album. Such entries come last.
        case related
    }

    let index: Index
    /// In the order of the index.
    private(set) var all: [Match] = []
    /// Whether nothing matched as it was typed, and these allow for a slip.
    private(set) var isApproximate = false

    init(of query: Query, in index: Index, roots: [Int64], reach: Reach) {
        self.index = index
        guard !query.words.isEmpty else { return }
        all = find(query, roots: roots, reach: reach, forgivingSlips: false)
        if all.isEmpty, query.words.contains(where: \.isForgivable) {
            all = find(query, roots: roots, reach: reach, forgivingSlips: true)
            isApproximate = !all.isEmpty
        }
    }

    /// One page of the matches of these kinds, the best first, and how many there are in all.
    func best(of kinds: [SearchHit.Kind], _ page: PageRequest) -> (entries: [Index.Entry], total: Int) {
        let candidates =
            kinds.count == SearchHit.Kind.allCases.count
            ? all : all.filter { kinds.contains(index.entries[$0.entry].kind) }
        let best = candidates.greatest(page.offset + page.limit).dropFirst(page.offset)
        return (best.map { index.entries[$0.entry] }, candidates.count)
    }

    private func find(_ query: Query, roots: [Int64], reach: Reach, forgivingSlips: Bool) -> [Match] {
        func grader(of word: Query.Word, isLast: Bool = false) -> Grader {
            Grader(word, isLast: isLast, in: index, forgivingSlips: forgivingSlips)
        }
        let readsContext = reach == .related || query.words.count > 1

        // Each word narrows the candidates, so the one that is likely to be rarest is looked for first.
        let words = query.words.enumerated().map { (word: $1, isLast: $0 == query.words.count - 1) }
            .sorted { $0.word.rarity > $1.word.rarity }
        var first = grader(of: words[0].word, isLast: words[0].isLast)
        let isVisible = index.visibility(from: roots)
        var candidates: [Candidate] = []
        for place in index.entries.indices where isVisible[Int(index.entries[place].audience)] {
            if let candidate = first.advance(Candidate(entry: place), readingContext: readsContext) {
                candidates.append(candidate)
            }
        }
        for (word, isLast) in words.dropFirst() where !candidates.isEmpty {
            var next = grader(of: word, isLast: isLast)
            candidates = candidates.compactMap { next.advance($0, readingContext: readsContext) }
        }

        var phrase = query.phrase.map { grader(of: $0) }
        return candidates.compactMap { candidate in
            guard candidate.inName > 0 || reach == .related else { return nil }
            let entry = index.entries[candidate.entry]
            let inOrder = phrase?.grade(ofNames: entry.names) ?? 0
            let score = 2 * candidate.inName + candidate.inContext + 2 * query.words.count * inOrder
            return Match(
                entry: candidate.entry, score: candidate.inName == 0 ? 0 : score, kind: entry.kind,
                length: index.texts[Int(entry.names.lowerBound)].letters.count,
                isNamedEarlier: candidate.isNamedEarlier)
        }
    }
}

extension Array where Element: Comparable {
    /// In descending order, without sorting the rest.
    fileprivate func greatest(_ wanted: Int) -> [Element] {
        var kept: [Element] = []
        var threshold: Element?
        for element in self where threshold.map({ element > $0 }) ?? true {
            kept.append(element)
            guard kept.count / 2 > wanted else { continue }
            kept = Array(kept.sorted(by: >).prefix(wanted))
            threshold = kept.last
        }
        return Array(kept.sorted(by: >).prefix(wanted))
    }
}
