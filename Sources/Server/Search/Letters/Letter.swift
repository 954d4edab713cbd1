import Text

/// One character of an indexed text, with every way to type it.
struct Letter {
    enum Role: UInt8 {
        /// Part of a word.
        case alphabetic
        /// Of a script in which a word may start or end anywhere.
        case ideographic
        /// Punctuation, a symbol, or a space that people leave out. A query may skip it.
        case joint
        /// A space between words.
        case gap

        var isInWord: Bool { self == .alphabetic || self == .ideographic }

        init(of scalar: Unicode.Scalar) {
            if let script = scalar.script {
                self = script.isEastAsian ? .ideographic : .alphabetic
            } else if scalar.properties.numericType != nil {
                self = .alphabetic
            } else {
                self = scalar.properties.isWhitespace ? .gap : .joint
            }
        }
    }

    /// A character, and what about its surroundings changes how it is matched.
    struct Form: Hashable {
        enum Setting: UInt8 {
            case plain
            case amongJapanese
            case beforeHiragana
            case beforeGlide
            case besideIdeograph
        }

        let scalar: Unicode.Scalar
        let setting: Setting
    }

    let written: Unicode.Scalar
    /// The same for every form of the character.
    let folded: Unicode.Scalar
    let role: Role
    let spellings: [Spelling]
    /// The letters after which a romanised query may leave it out.
    let silentAfter: [UInt8]
    let characterFilter: CharacterFilter

    init(_ form: Form) {
        written = form.scalar
        folded = written.foldedForSearch
        role = form.setting == .besideIdeograph ? .joint : Role(of: written)
        spellings = Spelling.all(of: form)
        silentAfter = Array(Kana.lettersThatSilence(folded).utf8)
        characterFilter = CharacterFilter(
            of: [folded] + spellings.flatMap(\.bytes).map { Unicode.Scalar($0) })
    }

    /// The characters of a text or a query that count: in lower case, without accents or apostrophes.
    static func scalars(of text: String) -> [Unicode.Scalar] {
        String(text.unicodeScalars.filter { $0 != "´" }).unaccented.unicodeScalars.filter { scalar in
            switch scalar {
            case "'", "`", "‘", "’", "ʼ", "ʻ", "′", "\u{FE00}"..."\u{FE0F}", "\u{200B}"..."\u{200F}": false
            default: true
            }
        }
    }
}
