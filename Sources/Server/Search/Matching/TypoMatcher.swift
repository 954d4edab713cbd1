/// Finds a pattern from the start of a word, with one letter wrong, missing, extra or swapped with the next, and
/// with or without the text's spaces.
struct TypoMatcher {
    /// What the typo may be in.
    enum Reach: CaseIterable {
        case writtenWords
        /// Pinyin and romaji too.
        case spellings

        func applies(to pattern: ParsedQuery.Pattern) -> Bool {
            self == .writtenWords || pattern.scalars.count >= TypoMatcher.shortestSpelled
        }
    }

    /// The places in the pattern that have been reached, as bits.
    private struct State {
        var exact: UInt64 = 0
        var slipped: UInt64 = 0
        /// The next letter of the pattern has been read too early, and this one must follow.
        var swapping: UInt64 = 0

        /// The first letter may be the extra one.
        static let start = State(exact: 1, slipped: 2)

        var isAlive: Bool { exact | slipped | swapping != 0 }

        /// After one character, which the pattern has at `places`.
        func reading(_ places: UInt64) -> State {
            let right = (exact & places) << 1
            let missing = exact
            let wrong = exact << 1
            let extra = right << 1
            let swapped = (swapping & places) << 2
            return State(
                exact: right, slipped: (slipped & places) << 1 | missing | wrong | extra | swapped,
                swapping: exact & (places >> 1))
        }

        mutating func add(_ other: State) {
            exact |= other.exact
            slipped |= other.slipped
            swapping |= other.swapping
        }
    }

    /// A shorter pattern must match a whole word.
    private static let shortestPrefix = 4
    /// Nearly any shorter pattern is one typo from some pinyin.
    private static let shortestSpelled = 6

    private let pattern: ParsedQuery.Pattern
    private let readsSpellings: Bool
    private let letters: [Letter]
    private let end: UInt64
    /// For each letter of the alphabet, where the pattern has it.
    private let places: [UInt64]
    private let asciiPlaces: [UInt64]

    init(_ pattern: ParsedQuery.Pattern, reach: Reach, in alphabet: Alphabet) {
        readsSpellings = reach == .spellings && reach.applies(to: pattern)
        self.pattern = pattern
        letters = alphabet.letters
        end = 1 << pattern.scalars.count
        places = letters.map { pattern.places(of: $0.folded) }
        asciiPlaces = pattern.asciiPlaces
    }

    func forEachOccurrence(in text: IndexedText, _ visit: (Occurrence) -> Void) {
        let length = pattern.scalars.count
        for start in 0..<text.count where text[start].isInWord && text.startsWord(at: start) {
            var state = State.start
            var place = start
            while state.isAlive, place < text.count {
                let code = text[place]
                place += 1
                guard code.isInWord else { continue }
                guard code.is(.alphabetic) || readsSpellings else { break }

                state =
                    code.is(.alphabetic) ? state.reading(places[code.number]) : spelling(code, from: state)
                let endsWord = place == text.count || text.startsWord(at: place)
                if (state.exact | state.slipped) & end != 0, endsWord || length >= Self.shortestPrefix {
                    visit(Occurrence(letters: start..<place, isLiteral: false, isPartial: false))
                }
                state.slipped &= end - 1
            }
        }
    }

    private func spelling(_ code: Alphabet.Code, from state: State) -> State {
        var next = State()
        for spelling in letters[code.number].spellings where spelling.kind != .initial {
            next.add(spelling.bytes.reduce(state) { $0.reading(asciiPlaces[Int($1)]) })
        }
        return next
    }
}
