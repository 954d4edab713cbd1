import Foundation

extension String {
    /// On one line, with single spaces, and without what cannot be seen.
    public var flattened: String {
        var result = UnicodeScalarView()
        var isSpaceDue = false
        for scalar in withoutEndlessMarks.unicodeScalars {
            if scalar.isASCII ? scalar.value <= 0x20 || scalar.value == 0x7F : scalar.properties.isWhitespace
            {
                isSpaceDue = !result.isEmpty
            } else if scalar == "\u{200D}", !isSpaceDue,
                result.last.map({ !$0.isASCII && $0.properties.isEmoji }) == true
            {
                // It joins two emoji into one.
                result.append(scalar)
            } else if scalar.isASCII || ![.control, .format].contains(scalar.properties.generalCategory) {
                if isSpaceDue { result.append(" ") }
                result.append(scalar)
                isSpaceDue = false
            }
        }
        return String(result).precomposedStringWithCanonicalMapping
    }

    public var nonEmpty: String? { isEmpty ? nil : self }

    /// Cut to `limit` characters at most, between words where it has any, with a mark that says so.
    public func shortened(to limit: Int) -> String {
        guard dropFirst(limit).first != nil else { return self }
        let start = prefix(limit - 1)
        let space = start.suffix(limit / 3).lastIndex(of: " ")
        return start[..<(space ?? start.endIndex)] + "…"
    }

    /// With full-width letters and digits as ordinary ones. Chinese punctuation stays.
    public var withPlainDigitsAndLetters: String {
        let scalars = unicodeScalars.map { scalar in
            switch scalar {
            case "０"..."９", "Ａ"..."Ｚ", "ａ"..."ｚ", "％", "．": Unicode.Scalar(scalar.value - 0xFEE0) ?? scalar
            default: scalar
            }
        }
        return String(UnicodeScalarView(scalars))
    }

    public var inSimplifiedChinese: String {
        isASCII ? self : String(UnicodeScalarView(unicodeScalars.map { HanCharacter($0)?.simplified ?? $0 }))
    }
}

extension Sequence<String> {
    /// Joins the pieces of running text: with a space, except next to Chinese or Japanese, which have none.
    public func joinedAsProse() -> String {
        func isUnspaced(_ scalar: Unicode.Scalar?) -> Bool {
            scalar.map { (0x3000...0x9FFF).contains($0.value) || (0xFF00...0xFFEF).contains($0.value) }
                ?? true
        }
        return reduce(into: "") { text, piece in
            let isTight = isUnspaced(text.unicodeScalars.last) || isUnspaced(piece.unicodeScalars.first)
            text += isTight ? piece : " " + piece
        }
    }
}
