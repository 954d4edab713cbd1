/// One indexed text, borrowed from the index.
typealias IndexedText = Span<Alphabet.Code>

extension IndexedText {
    func startsWord(at place: Int) -> Bool {
        place == 0 || !self[place].is(.alphabetic) || !self[place - 1].is(.alphabetic)
    }

    /// The place of the first letter that is not punctuation or a space.
    func firstLetter(from start: Int) -> Int? {
        var place = start
        while place < count, !self[place].isInWord { place += 1 }
        return place < count ? place : nil
    }

    func hasGap(in places: Range<Int>) -> Bool {
        for place in places where self[place].is(.gap) { return true }
        return false
    }

    /// From 1, for a few letters inside a word that only sound right, to 7 for the whole text as it is written.
    func grade(of occurrence: Occurrence) -> Int {
        let start = occurrence.letters.lowerBound
        let end = occurrence.letters.upperBound
        let isAtHead = firstLetter(from: 0) ?? 0 >= start
        let isWholeWord = !occurrence.isPartial && (end == count || startsWord(at: end))
        let fit =
            switch (isAtHead, startsWord(at: start), isWholeWord) {
            case (true, _, true): firstLetter(from: end) == nil ? 5 : 4
            case (true, _, false), (false, true, true): 3
            case (false, true, false): 2
            case (false, false, _): 1
            }
        return fit + (occurrence.isLiteral ? 2 : 0)
    }
}
