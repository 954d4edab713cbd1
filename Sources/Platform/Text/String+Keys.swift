import Foundation

extension String {
    /// The text as a person meant it: composed, without control characters or space around it.
    public var tidied: String {
        let isPlain = utf8.allSatisfy { (0x20..<0x7F).contains($0) }
        if isPlain, utf8.first != 0x20, utf8.last != 0x20 { return self }

        let visible = unicodeScalars.lazy
            .filter { $0 != "\u{FEFF}" }
            .map { $0.properties.generalCategory == .control ? " " : $0 }
        return String(UnicodeScalarView(visible))
            .trimmingCharacters(in: .whitespacesAndNewlines)
            .precomposedStringWithCanonicalMapping
    }

    /// The same for two spellings of a name that differ only in case, width, Unicode form or spacing.
    public var identityKey: String {
        let plain = isASCII ? self : precomposedStringWithCompatibilityMapping
        return plain.lowercased().split(whereSeparator: \.isWhitespace).joined(separator: " ")
    }

    /// Orders names in any script as one list: romanised, without accents, leading marks or a leading "The".
    public var sortKey: String {
        var key = identityKey
        if !key.isASCII {
            let latin = key.applyingTransform(.toLatin, reverse: false) ?? key
            key = latin.folding(options: .diacriticInsensitive, locale: nil)
        }
        let significant = key.trimmingPrefix("the ").drop { !$0.isLetter && !$0.isNumber }
        return significant.isEmpty ? key : String(significant)
    }

    private var isASCII: Bool { utf8.allSatisfy { $0 < 0x80 } }
}
