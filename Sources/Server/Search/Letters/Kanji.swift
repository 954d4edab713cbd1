/// How a kanji's dictionary reading changes within a word.
enum Kanji {
    private static let voicings: KeyValuePairs = [
        "k": ["g"], "sh": ["j"], "s": ["z"], "ch": ["j"], "ts": ["z"], "t": ["d"], "h": ["b", "p"],
        "f": ["b", "p"],
    ]

    /// The reading itself; without its ending, as 走 is in 走れ; with short vowels; and voiced, as 田 is in 宇多田.
    static func sounds(of reading: String, beforeHiragana: Bool) -> [String] {
        let ends = reading.indices.filter { "aiueo".contains(reading[$0]) }
        // One syllable alone would match too much, unless the rest of the word is written after it.
        let stems = ends.dropFirst(beforeHiragana ? 0 : 1).map { String(reading[...$0]) }
        let plain = [reading, Kana.shortened(reading)] + stems
        guard let (start, voiced) = voicings.first(where: { reading.hasPrefix($0.key) }) else { return plain }
        return plain + plain.flatMap { sound in voiced.map { $0 + sound.dropFirst(start.count) } }
    }
}
