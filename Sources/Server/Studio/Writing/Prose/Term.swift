import Text

/// A piece of text that carries meaning: an English word, or a Chinese character.
struct Term: Equatable {
    let text: String
    /// It is found wherever one of these is: a word's stem, or a character with either neighbour.
    let keys: [String]
    /// Whether it closely follows a "not".
    let isNegated: Bool

    /// Two Chinese characters say about as much as a word.
    var weight: Double { text.isWritten(in: .han) ? 0.5 : 1 }

    /// Without numbers, and without the words that only hold a sentence together.
    static func all(in text: String) -> [Term] {
        var terms: [Term] = []
        var negationReach = 0
        func add(_ text: String, keys: [String], span: Int) {
            terms.append(Term(text: text, keys: keys, isNegated: negationReach > 0))
            negationReach -= span
        }

        let plain = text.contains(.han) ? Vocabulary.separatingChineseGrammar(in: text) : text
        for token in tokens(in: plain.replacing(Vocabulary.falseNegation, with: " ")) {
            let word = token.unaccented.replacing("’", with: "'")
            if Vocabulary.negations.contains(word) || word.hasSuffix("n't") {
                negationReach = 4
            } else if token.isWritten(in: .han) {
                let characters = token.map(String.init)
                let pairs = zip(characters, characters.dropFirst()).map(+)
                for place in characters.indices where !pairs.isEmpty {
                    add(
                        characters[place],
                        keys: Array(pairs[max(place - 1, 0)...min(place, pairs.count - 1)]), span: 1)
                }
            } else if case let bare = String(word.prefix { $0 != "'" }), !Vocabulary.isGrammar(bare) {
                add(token, keys: [stem(of: bare)], span: 2)
            }
        }
        return terms
    }

    /// The same for a word's usual forms.
    static func stem(of word: String) -> String {
        var stem = Substring(Vocabulary.irregularForms[word] ?? word)
        for endings in [
            ["ies", "ied", "s"], ["ly", "ing", "ed", "ation", "ion", "ment", "er"], ["e", "y"],
        ] {
            let ending = endings.first {
                stem.hasSuffix($0) && stem.count - $0.count >= ($0.count == 1 ? 2 : 3)
            }
            stem = stem.dropLast(stem.hasSuffix("ss") ? 0 : ending?.count ?? 0)
        }
        if stem.count > 3, stem.last == stem.dropLast().last { stem = stem.dropLast() }
        return String(stem.prefix(7))
    }

    /// Runs of Chinese characters, and words.
    private static func tokens(in text: String) -> [String] {
        var tokens: [String] = []
        var current: Bool?
        for scalar in text.unicodeScalars {
            let isInWord = current == false && (scalar == "'" || scalar == "’")
            let isHan = isInWord ? false : scalar.script.map { $0 == .han }
            if let isHan {
                if isHan != current { tokens.append("") }
                tokens[tokens.count - 1].unicodeScalars.append(scalar)
            }
            current = isHan
        }
        return tokens
    }
}

extension [Term] {
    var keys: Set<String> { Set(flatMap(\.keys)) }
    var weight: Double { reduce(0) { $0 + $1.weight } }

    func missing(from keys: Set<String>) -> [Term] {
        filter { !$0.keys.contains(where: keys.contains) }
    }

    /// As words to show, with neighbouring Chinese characters joined up again.
    var words: [String] {
        var words: [String] = []
        for (place, term) in enumerated() {
            if place > 0, term.weight < 1, self[place - 1].keys.last == term.keys.first {
                words[words.count - 1] += term.text
            } else {
                words.append(term.text)
            }
        }
        return words
    }
}

extension Set<String> {
    /// From 0, with nothing in common, to 1 for the same.
    func likeness(to other: Set<String>) -> Double {
        isEmpty ? 0 : Double(intersection(other).count) / Double(union(other).count)
    }
}
