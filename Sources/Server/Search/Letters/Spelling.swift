import Text

/// A way to type a letter in ASCII.
struct Spelling: Hashable {
    enum Kind {
        case pinyin
        /// The start of a pinyin syllable, as in `yg` for 月光.
        case initial
        case kanji
        case other
    }

    let bytes: [UInt8]
    let kind: Kind

    static func all(of form: Letter.Form) -> [Spelling] {
        switch form.scalar.script {
        case .han:
            HanCharacter(form.scalar).map { all(of: $0, in: form.setting) } ?? []
        case .kana:
            make(
                .other,
                Kana.readings(of: form.scalar.foldedForSearch, beforeGlide: form.setting == .beforeGlide)
            )
        case .hangul:
            make(.other, Hangul.readings(of: form.scalar))
        case .other:
            make(.other, (cyrillic[form.scalar] ?? []) + [String(form.scalar).romanised.filter(\.isLetter)])
        case .latin, nil:
            form.scalar == "&" ? make(.other, ["and"]) : []
        }
    }

    private static func all(of character: HanCharacter, in setting: Letter.Form.Setting) -> [Spelling] {
        let pinyin = character.mandarin + (HanCharacter(character.simplified)?.mandarin ?? [])
        let initials = pinyin.flatMap { syllable in
            [String(syllable.prefix(1))] + ["zh", "ch", "sh"].filter(syllable.hasPrefix)
        }
        let isJapanese = setting == .amongJapanese || setting == .beforeHiragana
        let japanese =
            isJapanese
            ? character.japanese.flatMap { Kanji.sounds(of: $0, beforeHiragana: setting == .beforeHiragana) }
            : []
        return make(.pinyin, pinyin) + make(.initial, initials) + make(.kanji, japanese)
    }

    private static func make(_ kind: Kind, _ texts: [String]) -> [Spelling] {
        Set(texts).filter { !$0.isEmpty && $0.isASCII }.map { Spelling(bytes: Array($0.utf8), kind: kind) }
    }

    /// ICU writes these with accents, which nobody types.
    private static let cyrillic: [Unicode.Scalar: [String]] = [
        "ж": ["zh"], "й": ["y", "i"], "х": ["kh"], "ц": ["ts"], "ч": ["ch"], "ш": ["sh"], "щ": ["shch"],
        "ю": ["yu"], "я": ["ya"], "е": ["ye", "yo"],
    ]
}
