import Documents
import EarshotAPI
import Foundation
import Text

extension String {
    /// As a newsreader would say it: without markup, and with numbers, symbols and abbreviations in words.
    public func spoken(in language: Language) -> String {
        let plain = flattened.withoutEmphasisAndLinks.withPlainDigitsAndLetters
            .replacing(Self.link) { $0[1].replacing(".", with: language == .zh ? "点" : " dot ") }
            .replacing(Self.comparison) { " \(language.words(forComparison: $0[1] + $0[2])) " }
        let words = language == .zh ? plain.inChineseWords : plain.inEnglishWords
        // Two square brackets would make espeak-ng and Piper read what follows as phonemes.
        return words.replacing(Self.unspeakable, with: " ").flattened.replacing(Self.strayComma) { $0[1] }
    }

    private static let link = Pattern(
        #"(?i)\b(?:https?://(?:www\.)?|www\.)([a-z\d-]+(?:\.[a-z\d-]+)+)(?:/[!-~]*[\w/])?/?"#)
    /// With space on both sides or a number after it, which tells it from a bracket.
    private static let comparison = Pattern(
        #"(?<=[\w)]) ([<>]=?) (?=[\w(-])|(?<![-=<>A-Za-z])([<>]=?)(?=\d)"#)
    private static let unspeakable = Pattern(#"[\[\]{}<>*_#`|\\^~\p{So}\p{Sk}\uFE0F]"#)
    private static let strayComma = Pattern(#"^[, ]+| ?(?:, ?)*([,.;:!?])(?= |$)"#)
}

extension Language {
    /// A whole number in words. `nil` for one that is too long to be an amount.
    func words(forDigits digits: String) -> String? {
        guard digits.count <= 15, let number = Int64(digits) else { return nil }
        return (self == .zh ? Self.chineseNumbers : Self.englishNumbers).string(from: NSNumber(value: number))
    }

    fileprivate func words(forComparison sign: String) -> String {
        let isLess = sign.hasPrefix("<")
        let orEqual = sign.hasSuffix("=")
        if self == .zh { return (isLess ? "小于" : "大于") + (orEqual ? "等于" : "") }
        return (isLess ? "less than" : "greater than") + (orEqual ? " or equal to" : "")
    }

    private static let englishNumbers = speller(for: "en_US")
    private static let chineseNumbers = speller(for: "zh_CN")

    private static func speller(for locale: String) -> NumberFormatter {
        let formatter = NumberFormatter()
        formatter.locale = Locale(identifier: locale)
        formatter.numberStyle = .spellOut
        return formatter
    }
}

extension [String: String] {
    /// From `key=value` pairs with commas or line breaks between them.
    init(table: String) {
        let pairs = table.split { $0 == "," || $0.isNewline }.map { $0.split(separator: "=") }
        self.init(pairs.map { (String($0[0]).flattened, String($0[1]).flattened) }) { first, _ in first }
    }

    /// A pattern for any of the keys, the longest first.
    var anyKey: String { Pattern.anyOf(keys) }
}
