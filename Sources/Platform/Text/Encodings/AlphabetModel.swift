/// Says how surprising bytes are, in bits, as text in a code page that has one byte to a character.
struct AlphabetModel {
    private enum Kind { case small, capital, uncased, gap, sign }

    private struct Language {
        let pairs: LetterPairs
        /// For each byte, its place among the language's letters. `nil` for a letter that the language lacks.
        let places: [Int?]
    }

    static let all = Dictionary(
        uniqueKeysWithValues: TextEncoding.allCases.compactMap { encoding in
            AlphabetModel(encoding).map { (encoding, $0) }
        })

    /// Of a letter that the language does not have, as in a foreign name.
    private static let foreignCost = 15.0
    /// Of one that touches a letter of another script.
    private static let mixingCost = 16.0
    private static let loneLetterCost = 8.0
    /// Of a sign such as ³ in the middle of a word.
    private static let embeddedSignCost = 8.0
    /// A pair of ASCII letters in a word with an accent says something about the language, if less than the accent does.
    private static let asciiWeight = 0.5
    private static let usualPairCost = 4.0
    private static let joiningSigns = Set("’‘´–—…·•\u{A0}\u{AD}".unicodeScalars)

    private let scalars: [Unicode.Scalar]
    private let kinds: [Kind]
    private let languages: [Language]
    private let isLatin: Bool
    /// Keeps many small likenesses, as of Italian to Czech, from adding up to a repair.
    private let wordCost: Double

    private init?(_ encoding: TextEncoding) {
        let tables = LetterPairs.table.filter { $0.encoding == (encoding == .koi8 ? .cyrillic : encoding) }
        guard !tables.isEmpty else { return nil }
        let scalars = (0...UInt8.max).map { encoding.decode([$0]).unicodeScalars.first ?? "\0" }
        let kinds = scalars.map(Self.kind)
        let small = scalars.map { $0.properties.lowercaseMapping.unicodeScalars.first ?? $0 }
        self.scalars = scalars
        self.kinds = kinds
        isLatin = tables[0].letters.contains("a")
        wordCost = encoding == .western ? 0 : 1.5
        languages = tables.map { pairs in
            let places = zip(small, kinds).map { letter, kind in
                kind == .gap || kind == .sign ? LetterPairs.gap : pairs.letters.firstIndex(of: letter)
            }
            return Language(pairs: pairs, places: places)
        }
    }

    /// `familiar` characters are known to occur nearby, and none of them costs more than `familiarCost`.
    func cost(of bytes: ArraySlice<UInt8>, familiar: Set<Unicode.Scalar>, familiarCost: Double) -> Double {
        // A name starts with a capital. Hebrew has the places of the small Cyrillic and Greek letters.
        let startsSmall = !isLatin && bytes.first.map { $0 >= 0x80 && kinds[Int($0)] == .small } == true
        var shared = startsSmall ? 4.0 : 0
        // Italian's è and the × in 2×4 are likelier than a Russian letter with no other beside it.
        if !isLatin, !zip(bytes, bytes.dropFirst()).contains(where: { min($0, $1) >= 0x80 }) {
            shared += Self.loneLetterCost * Double(bytes.count { $0 >= 0x80 })
        }
        var byLanguage = languages.map { _ in 0.0 }
        for word in bytes.split(omittingEmptySubsequences: false, whereSeparator: { kinds[Int($0)] == .gap })
        {
            guard word.contains(where: { $0 >= 0x80 }) else {
                shared += Double(word.count + 1) * CharacterFrequencies.asciiCost
                continue
            }
            shared += costOfShape(of: word) + CharacterFrequencies.asciiCost + wordCost
            let isFamiliar = !familiar.isEmpty && word.allSatisfy { familiar.contains(scalars[Int($0)]) }
            for place in languages.indices {
                let cost = cost(of: word, in: languages[place])
                byLanguage[place] += isFamiliar ? min(cost, Double(word.count) * familiarCost) : cost
            }
        }
        // One gap too many was counted.
        return shared - CharacterFrequencies.asciiCost + (byLanguage.min() ?? 0)
    }

    private func cost(of word: ArraySlice<UInt8>, in language: Language) -> Double {
        let space = UInt8(ascii: " ")
        var total = 0.0
        var previous = space
        for byte in word + [space] {
            defer { previous = byte }
            let pair = language.places[Int(byte)].map { place in
                language.pairs.cost(of: place, after: language.places[Int(previous)] ?? LetterPairs.gap)
            }
            if byte == space || kinds[Int(byte)] == .sign {
                // The end of a word is paid for as a space already, unless it is an unlikely one.
                if previous >= 0x80, kinds[Int(previous)] != .sign {
                    total += max((pair ?? 0) - Self.usualPairCost, 0)
                }
            } else if byte < 0x80, previous < 0x80 || !isLatin {
                let evidence = isLatin ? Self.asciiWeight * ((pair ?? 0) - Self.usualPairCost) : 0
                total += CharacterFrequencies.asciiCost + evidence
            } else {
                total += pair ?? Self.foreignCost
            }
        }
        return total
    }

    /// What does not depend on the language: signs, letter case, and scripts that touch.
    private func costOfShape(of word: ArraySlice<UInt8>) -> Double {
        func kind(at place: Int) -> Kind { word.indices.contains(place) ? kinds[Int(word[place])] : .gap }
        func isLetter(at place: Int) -> Bool { kind(at: place) != .gap && kind(at: place) != .sign }
        var total = 0.0
        for place in word.indices {
            let isASCII = word[place] < 0x80
            let followsASCII = place == word.startIndex || word[place - 1] < 0x80
            if kind(at: place) == .sign {
                let sign = scalars[Int(word[place])]
                total += sign == "\u{FFFD}" ? 40 : CharacterFrequencies.punctuation[sign] ?? 15
                if isLetter(at: place - 1), isLetter(at: place + 1), !Self.joiningSigns.contains(sign) {
                    total += Self.embeddedSignCost
                }
                // Signs are scattered among letters, never in runs.
                if !followsASCII, sign != "\u{A0}", kind(at: place - 1) == .sign { total += 4 }
            } else if !isASCII || !followsASCII {
                if !isLatin, isLetter(at: place - 1), isASCII != followsASCII { total += Self.mixingCost }
                total += Self.caseCost(
                    of: kind(at: place), after: kind(at: place - 1), and: kind(at: place - 2))
            }
        }
        return total
    }

    private static func caseCost(of kind: Kind, after previous: Kind, and earlier: Kind) -> Double {
        switch (earlier, previous, kind) {
        case (_, .small, .capital): 9
        case (.capital, .capital, .capital): 0.5
        case (_, .capital, .capital): 3
        case (_, _, .capital): 1
        case (.capital, .capital, .small): 7
        default: 0
        }
    }

    private static func kind(of scalar: Unicode.Scalar) -> Kind {
        switch scalar.properties.generalCategory {
        case .uppercaseLetter: .capital
        case .lowercaseLetter where scalar != "µ": .small
        case .nonspacingMark: .uncased
        // Latin-1 counts ª and ˆ among them.
        case .otherLetter where scalar.value > 0x2FF, .modifierLetter where scalar.value > 0x2FF: .uncased
        default: scalar.isASCII ? .gap : .sign
        }
    }
}
