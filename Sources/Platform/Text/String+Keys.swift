import Foundation

extension String {
    /// The text as a person meant it: composed, without control characters or space around it.
    public var tidied: String {
        let isPlain = unicodeScalars.allSatisfy { (" "..."~").contains($0) || $0.isComposed }
        if isPlain, utf8.first != 0x20, utf8.last != 0x20 { return self }

        let visible = withoutEndlessMarks.unicodeScalars.lazy
            .filter { $0 != "\u{FEFF}" }
            .map { $0.properties.generalCategory == .control ? " " : $0 }
        return String(UnicodeScalarView(visible))
            .trimmingCharacters(in: .whitespacesAndNewlines)
            .precomposedStringWithCanonicalMapping
    }

    /// The same for two spellings of a name that differ only in case, width, Unicode form or spacing.
    public var identityKey: String {
        let words = widthFolded.lowercased().unicodeScalars.split {
            $0 == " " || (!("!"..."~").contains($0) && !$0.isComposed && $0.properties.isWhitespace)
        }
        return words.map { String($0) }.joined(separator: " ")
    }

    /// Like `identityKey`, and also the same in simplified and traditional Chinese, with any kind of
    /// apostrophe or dash, and with or without a space inside a name such as 宇多田 ヒカル.
    public var nameKey: String {
        let key = identityKey
        guard !key.isASCII else { return key }
        let scalars = Array(key.unicodeScalars)
        let kept = scalars.indices.compactMap { place -> Unicode.Scalar? in
            switch scalars[place] {
            case " " where [place - 1, place + 1].allSatisfy { scalars[$0].script?.isEastAsian == true }: nil
            case "‘", "’", "ʼ": "'"
            case "‐"..."—": "-"
            case let scalar: HanCharacter(scalar)?.simplified ?? scalar
            }
        }
        return String(UnicodeScalarView(kept))
    }

    /// In lower case and ordinary width, without accents. Kana and Hangul keep their marks.
    public var unaccented: String {
        let lowered = widthFolded.lowercased()
        guard !lowered.isSettled else { return lowered }
        var plain = ""
        for scalar in lowered.unicodeScalars {
            switch scalar.value {
            case 0x300...0x36F: continue
            case 0xC0...0x4FF, 0x1E00...0x1FFF: plain += Self.unaccented(scalar)
            default: plain.unicodeScalars.append(scalar)
            }
        }
        return plain
    }

    /// The same for all the spellings that search takes as one: only its letters and digits count, without case,
    /// width or accents, in either form of Chinese and either kind of kana. One that has none keeps its symbols.
    public var searchKey: String {
        let plain = isASCII ? lowercased() : unaccented
        var letters: [UInt8] = []
        letters.reserveCapacity(plain.utf8.count)
        for scalar in plain.unicodeScalars {
            let isDigit =
                scalar.isASCII
                ? ("0"..."9").contains(scalar) : scalar.script == nil && scalar.properties.numericType != nil
            if isDigit || scalar.script != nil { UTF8.encode(scalar.foldedForSearch) { letters.append($0) } }
        }
        return letters.isEmpty ? identityKey : String(decoding: letters, as: UTF8.self)
    }

    /// With at most 30 marks in a row, as in Unicode's stream-safe text. Normalising a run costs its square.
    public var withoutEndlessMarks: String {
        var run = 0
        let kept = unicodeScalars.filter { scalar in
            run = scalar.value >= 0x300 && scalar.properties.isGraphemeExtend ? run + 1 : 0
            return run <= 30
        }
        return String(kept)
    }

    /// The letters that Unicode does not take apart.
    private static let plainLetters: [Unicode.Scalar: String] = [
        "ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ð": "d", "þ": "th", "ł": "l", "ı": "i",
        "ħ": "h", "ς": "σ", "й": "й",
    ]

    private static func unaccented(_ letter: Unicode.Scalar) -> String {
        let base = String(letter).decomposedStringWithCanonicalMapping.unicodeScalars.first ?? letter
        return plainLetters[letter] ?? plainLetters[base] ?? String(base)
    }

    /// Foundation leaves the marks of half-width kana apart, so they are composed in a second step.
    private var widthFolded: String {
        unicodeScalars.allSatisfy { $0.isASCII || $0.isComposed }
            ? self
            : withoutEndlessMarks.precomposedStringWithCompatibilityMapping
                .precomposedStringWithCanonicalMapping
    }

    private var isSettled: Bool { unicodeScalars.allSatisfy { $0.isASCII || $0.isSettled } }
}

extension Unicode.Scalar {
    /// The same for every form of a Han character, and for a katakana and its hiragana.
    public var foldedForSearch: Unicode.Scalar {
        if isASCII { return self }
        if ("ァ"..."ヶ").contains(self) { return Unicode.Scalar(value - 0x60) ?? self }
        return HanCharacter(self)?.representative ?? self
    }

    /// Whether composing leaves it as it is, in a text of only such letters.
    fileprivate var isComposed: Bool {
        isSettled || (0xC0...0xFF).contains(value) || (0x400...0x45F).contains(value)
    }

    /// Whether it is one of the many letters that no normalisation changes, which saves asking ICU.
    fileprivate var isSettled: Bool {
        switch value {
        case 0x3041...0x3096, 0x30A1...0x30FC, 0x4E00...0x9FFF, 0xAC00...0xD7A3: true
        default: false
        }
    }
}
