import Documents
import EarshotAPI
import EarshotModel
import Text

extension Language {
    /// `nil` for any other language, and for text with no letters. Chinese may have English words in it.
    init?(of text: String) {
        let sample = String(text.unicodeScalars.prefix(20_000))
        var counts: [Script: Int] = [:]
        for script in sample.unicodeScalars.compactMap(\.script) { counts[script, default: 0] += 1 }
        let han = counts[.han] ?? 0
        let latin = counts[.latin] ?? 0
        let others = counts.values.reduce(0, +) - han - latin

        if han > 0, han * 8 > latin, others * 5 < han {
            self = .zh
        } else if latin > (han + others) * 4, Self.couldBeEnglish(sample) {
            self = .en
        } else {
            return nil
        }
    }

    /// In English, for a model.
    var name: String {
        switch self {
        case .en: "English"
        case .zh: "Simplified Chinese"
        }
    }

    /// Terse notes have few telltale words of any language, so it takes evidence of another to say no.
    private static func couldBeEnglish(_ text: String) -> Bool {
        let words = text.lowercased().split { !$0.isLetter }.map(String.init)
        let foreign = words.count { Vocabulary.foreignGrammar.contains($0) || !$0.isASCII }
        let english = words.count { $0.count > 2 && Vocabulary.isGrammar($0) }
        return foreign < 4 || foreign * 10 < words.count || foreign < english * 2
    }
}

extension Document {
    /// That of its first pages.
    var language: Language? {
        Language(of: blocks.prefix(300).map(\.text).joined(separator: " "))
    }
}

/// How long text takes to say. The rates were measured with the default voices.
enum SpeakingRate {
    static let word: Milliseconds = 385
    static let hanCharacter: Milliseconds = 265
    private static let digit: Milliseconds = 330
    /// Between two turns.
    private static let pause: Milliseconds = 450

    static func time(toSay text: String) -> Milliseconds {
        var time: Milliseconds = 0
        var isInWord = false
        for scalar in text.unicodeScalars {
            let script = scalar.script
            if script?.isEastAsian == true {
                time += hanCharacter
            } else if ("0"..."9").contains(scalar) {
                time += digit
            } else if script != nil, !isInWord {
                time += word
            }
            isInWord = script?.isEastAsian == false || (isInWord && "'’".unicodeScalars.contains(scalar))
        }
        return time
    }

    static func time(toSay lines: [ScriptLine]) -> Milliseconds {
        lines.reduce(0) { $0 + time(toSay: $1.text) + pause }
    }
}
