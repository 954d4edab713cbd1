/// What is known about one Chinese character or kanji, from Unihan and OpenCC.
public struct HanCharacter: Sendable {
    public let simplified: Unicode.Scalar
    /// The same for its simplified, traditional, regional and Japanese forms.
    public let representative: Unicode.Scalar
    /// About how many bits it takes to name it in running text.
    let chineseRarity: UInt8
    let japaneseRarity: UInt8
    /// Whether only Japanese writes it this way, as with 桜 and 沢.
    public let isJapaneseOnly: Bool
    /// Where its readings are in the table.
    private let readings: Range<Int32>

    public init?(_ scalar: Unicode.Scalar) {
        guard scalar.script == .han, let known = Self.all[scalar] else { return nil }
        self = known
    }

    /// Pinyin without tones, the usual reading first.
    public var mandarin: [String] { readings(inField: 0) }

    /// Hepburn, native readings first.
    public var japanese: [String] { readings(inField: 1) }

    /// All characters that have this representative.
    public static func forms(of representative: Unicode.Scalar) -> [Unicode.Scalar] {
        families[representative] ?? []
    }

    /// Most characters have only one form, and are left out.
    private static let families = Dictionary(grouping: all.keys) { all[$0]?.representative }
        .filter { $0.value.count > 1 }

    private static var table: UnsafeBufferPointer<UInt8> {
        UnsafeBufferPointer(start: hanTable.utf8Start, count: hanTable.utf8CodeUnitCount)
    }

    /// The build writes a line for each: three characters, two rarities, a flag and two lists of readings.
    private static let all: [Unicode.Scalar: HanCharacter] = {
        var characters: [Unicode.Scalar: HanCharacter] = [:]
        for line in table.split(separator: UInt8(ascii: "\n")) {
            let fields = line.split(
                separator: UInt8(ascii: ","), maxSplits: 6, omittingEmptySubsequences: false)
            let texts = fields.prefix(5).map { String(decoding: $0, as: UTF8.self) }
            let forms = texts.prefix(3).flatMap(\.unicodeScalars)
            characters[forms[0]] = HanCharacter(
                forms: forms, rarities: texts.suffix(2).compactMap { UInt8($0) },
                isJapaneseOnly: !fields[5].isEmpty, readings: fields[6].indices)
        }
        return characters
    }()

    private init(forms: [Unicode.Scalar], rarities: [UInt8], isJapaneseOnly: Bool, readings: Range<Int>) {
        simplified = forms[1]
        representative = forms[2]
        chineseRarity = rarities[0]
        japaneseRarity = rarities[1]
        self.isJapaneseOnly = isJapaneseOnly
        self.readings = Int32(readings.lowerBound)..<Int32(readings.upperBound)
    }

    private func readings(inField field: Int) -> [String] {
        Self.table[Int(readings.lowerBound)..<Int(readings.upperBound)]
            .split(separator: UInt8(ascii: ","), omittingEmptySubsequences: false)[field]
            .split(separator: UInt8(ascii: " "))
            .map { String(decoding: $0, as: UTF8.self) }
    }
}
