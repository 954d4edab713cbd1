/// Where a word of the query stands in a text.
struct Occurrence {
    let letters: Range<Int>
    /// Whether it is written as it was typed, rather than pronounced that way.
    let isLiteral: Bool
    /// Whether the query stops inside the last letter's spelling, as "gua" does in 光.
    let isPartial: Bool
}

/// Finds one pattern in indexed texts, where each letter may be typed as itself or by any of its spellings.
///
/// Its state is the set of places in the pattern that have been reached, one bit each. What a letter does to
/// that set is worked out when the letter is first met, so most letters then cost one look in a table.
struct PatternMatcher {
    /// What one letter does. Each mask holds the places in the pattern at which it applies.
    private struct Step {
        /// The letter itself is next.
        var literal: UInt64 = 0
        /// It may be skipped.
        var silent: UInt64 = 0
        /// The rest of the pattern is the start of a spelling.
        var partial: UInt64 = 0
        /// In `moves`.
        var spellings = 0..<0
    }

    private enum Slot {
        static let unknown: Int32 = 0
        /// For every letter that does nothing.
        static let inert: Int32 = -1
    }

    private let pattern: ParsedQuery.Pattern
    private let alphabet: Alphabet
    private let end: UInt64
    /// For each ASCII character, the places where the pattern has it.
    private let places: [UInt64]
    /// For each letter, its place in `steps`, negated if no match can start with it.
    private var slots: [Int32]
    private var steps = [Step(), Step()]
    private var moves: [(from: UInt64, length: UInt64)] = []

    init(_ pattern: ParsedQuery.Pattern, in alphabet: Alphabet) {
        self.pattern = pattern
        self.alphabet = alphabet
        end = 1 << pattern.scalars.count
        slots = Array(repeating: Slot.unknown, count: alphabet.letters.count)
        places = pattern.asciiPlaces
    }

    mutating func forEachOccurrence(in text: IndexedText, _ visit: (Occurrence) -> Void) {
        for start in 0..<text.count where slot(of: text[start]) > 0 {
            if pattern.isRomanised, !text.startsWord(at: start) { continue }
            var reached = UInt64(1)
            var literal = UInt64(1)
            var place = start
            while reached != 0, place < text.count {
                let step = step(of: text[place])
                let isPartial = reached & step.partial != 0
                let next = take(step, from: reached)
                literal = (literal & step.literal) << 1 | literal & step.silent
                place += 1
                if next & end != 0 || isPartial {
                    visit(
                        Occurrence(
                            letters: start..<place, isLiteral: literal & end != 0 && !pattern.isRomanised,
                            isPartial: next & end == 0))
                }
                reached = next & ~end
            }
        }
    }

    /// The places in the pattern up to which it spells the whole text.
    mutating func places(reachedBy text: IndexedText) -> UInt64 {
        var reached: UInt64 = 1
        var place = 0
        while reached != 0, place < text.count {
            let step = step(of: text[place])
            reached = take(step, from: reached) & ~end
            place += 1
        }
        return reached
    }

    @inline(__always)
    private func take(_ step: Step, from reached: UInt64) -> UInt64 {
        var next = (reached & step.literal) << 1 | reached & step.silent
        for move in step.spellings { next |= (reached & moves[move].from) &<< moves[move].length }
        return next
    }

    @inline(__always)
    private mutating func step(of code: Alphabet.Code) -> Step {
        let slot = slot(of: code)
        return steps[Int(abs(slot))]
    }

    @inline(__always)
    private mutating func slot(of code: Alphabet.Code) -> Int32 {
        let slot = slots[code.number]
        return slot == Slot.unknown ? learn(code) : slot
    }

    @inline(never)
    private mutating func learn(_ code: Alphabet.Code) -> Int32 {
        let step = makeStep(for: alphabet.letters[code.number])
        let onward = moves[step.spellings].reduce(step.literal | step.partial) { $0 | $1.from }
        if onward | step.silent == 0 {
            slots[code.number] = Slot.inert
        } else {
            slots[code.number] = Int32(onward & 1 == 1 ? steps.count : -steps.count)
            steps.append(step)
        }
        return slots[code.number]
    }

    private mutating func makeStep(for letter: Letter) -> Step {
        var step = Step(literal: pattern.places(of: letter.folded))
        let inside = (end - 1) & ~1
        switch letter.role {
        case .joint: step.silent = inside
        case .gap: step.silent = inside & pattern.gaps
        case .alphabetic, .ideographic:
            step.silent = inside & letter.silentAfter.reduce(0) { $0 | places[Int($1)] << 1 }
        }

        let firstMove = moves.count
        for spelling in letter.spellings
        where !pattern.isRomanised || spelling.kind == .kanji || spelling.kind == .other {
            var from = UInt64.max
            for (length, byte) in zip(UInt64(1)..., spelling.bytes) where from != 0 {
                from &= places[Int(byte)] >> (length - 1)
                // さん is not on its way to さな, though "san" is.
                if !pattern.isRomanised || spelling.kind == .kanji { step.partial |= from & (end >> length) }
            }
            if from != 0 { moves.append((from, UInt64(spelling.bytes.count))) }
        }
        step.spellings = firstMove..<moves.count
        return step
    }
}
