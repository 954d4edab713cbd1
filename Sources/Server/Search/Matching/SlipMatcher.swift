/// Finds a pattern at the start of a word, with one letter wrong, missing, extra or swapped with the next.
struct SlipMatcher {
    private let pattern: [Unicode.Scalar]
    private let folded: [Unicode.Scalar]

    init(_ pattern: Query.Pattern, in alphabet: Alphabet) {
        self.pattern = pattern.scalars
        folded = alphabet.letters.map(\.folded)
    }

    func forEachOccurrence(in text: Spelled, _ visit: (Occurrence) -> Void) {
        for start in 0..<text.count where text[start].is(.alphabetic) && text.startsWord(at: start) {
            let right = agreement(from: 0, with: text, from: start)
            let slip = start + right
            guard right < pattern.count else { continue }

            func tryResuming(at place: Int, inTextAt letter: Int) {
                let rest = pattern.count - place
                guard letter + rest <= text.count, agreement(from: place, with: text, from: letter) == rest
                else { return }
                visit(Occurrence(letters: start..<(letter + rest), isLiteral: false, isPartial: false))
            }
            tryResuming(at: right + 1, inTextAt: slip + 1)
            tryResuming(at: right + 1, inTextAt: slip)
            tryResuming(at: right, inTextAt: slip + 1)
            if right + 1 < pattern.count, slip + 1 < text.count,
                pattern[right] == folded[text[slip + 1].number],
                pattern[right + 1] == folded[text[slip].number]
            {
                tryResuming(at: right + 2, inTextAt: slip + 2)
            }
        }
    }

    /// How many letters are the same.
    private func agreement(from place: Int, with text: Spelled, from letter: Int) -> Int {
        var count = 0
        while place + count < pattern.count, letter + count < text.count,
            pattern[place + count] == folded[text[letter + count].number]
        {
            count += 1
        }
        return count
    }
}
