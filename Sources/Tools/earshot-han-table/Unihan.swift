import Foundation

/// The fields of Unicode's Han database that the table needs.
struct Unihan {
    /// A rarity is about the number of bits that it takes to name a character in running text.
    static let rarest = 21

    private static let folder = ProcessInfo.processInfo.environment["UNIHAN_DIR"] ?? "/usr/share/unicode"
    private static let mandarinFields = ["kMandarin", "kHanyuPinlu", "kTGHZ2013", "kXHC1983"]
    /// The size of the corpus behind `kHanyuPinlu`.
    private static let countedCharacters = 1_800_000.0

    private var fields: [Unicode.Scalar: [Substring: Substring]] = [:]
    /// Those in a national standard, or with a reading in a modern dictionary.
    private(set) var characters: [Unicode.Scalar] = []

    init() throws {
        let files = ["Readings", "DictionaryLikeData", "OtherMappings"]
        let text = try output(of: "bzcat", files.map { "\(Self.folder)/Unihan_\($0).txt.bz2" })
        for line in text.utf8.split(separator: UInt8(ascii: "\n")) where line.first == UInt8(ascii: "U") {
            let parts = line.split(separator: UInt8(ascii: "\t")).map(Substring.init)
            guard parts.count == 3, let number = UInt32(parts[0].dropFirst(2), radix: 16),
                let character = Unicode.Scalar(number)
            else { continue }
            fields[character, default: [:]][parts[1]] = parts[2]
        }
        let marks: [Substring] = ["kGB0", "kBigFive", "kHKSCS", "kJis0", "kKSC0", "kTGHZ2013", "kXHC1983"]
        characters = fields.filter { _, values in marks.contains { values[$0] != nil } }.keys.sorted()
    }

    /// Pinyin without tones, the usual reading first. ü gives both v and u, as keyboards do.
    func mandarin(of character: Unicode.Scalar) -> [String] {
        Self.mandarinFields.flatMap { words($0, of: character) }.flatMap { word in
            let scalars = word.decomposedStringWithCanonicalMapping.unicodeScalars
            let plain = String(scalars.filter { ("a"..."z").contains($0) })
            return scalars.contains("\u{308}") ? [plain, plain.replacing("u", with: "v")] : [plain]
        }
    }

    /// Hepburn, native readings first.
    func japanese(of character: Unicode.Scalar) -> [String] {
        guard japaneseRarity(of: character) < Self.rarest else { return [] }
        return ["kJapaneseKun", "kJapaneseOn"].flatMap { words($0, of: character) }
            .map { $0.lowercased().filter(\.isLetter) }
    }

    func chineseRarity(of character: Unicode.Scalar) -> Int {
        let grade = words("kFrequency", of: character).first.flatMap { Int($0) }
        let byGrade =
            grade.map { [8, 11, 12, 14, 16][$0 - 1] } ?? (has("kGB0", character) ? 19 : Self.rarest)
        let count = words("kHanyuPinlu", of: character).compactMap { Double($0.filter(\.isNumber)) }.reduce(
            0, +)
        return count > 0 ? min(byGrade, Int(log2(Self.countedCharacters / count).rounded(.up))) : byGrade
    }

    func japaneseRarity(of character: Unicode.Scalar) -> Int {
        if has("kJoyoKanji", character) { return 12 }
        if has("kJinmeiyoKanji", character) { return 15 }
        return has("kJis0", character) ? 19 : Self.rarest
    }

    func isChineseStandard(_ character: Unicode.Scalar) -> Bool {
        ["kGB0", "kBigFive", "kTGH"].contains { has($0, character) }
    }

    private func has(_ field: Substring, _ character: Unicode.Scalar) -> Bool {
        fields[character]?[field] != nil
    }

    private func words(_ field: String, of character: Unicode.Scalar) -> [Substring] {
        fields[character]?[field[...]]?.split(separator: " ") ?? []
    }
}
