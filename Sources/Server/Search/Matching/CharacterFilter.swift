/// Roughly which characters a text can be typed with, as bits. It rules out most texts without reading them.
struct CharacterFilter {
    /// Each of these has a bit to itself. All other characters share the remaining bits.
    private static let letters = UInt32(("a" as Unicode.Scalar).value)...UInt32(("z" as Unicode.Scalar).value)

    private var bits: UInt128 = 0

    init(of scalars: some Sequence<Unicode.Scalar>) {
        let shared = UInt32(UInt128.bitWidth - Self.letters.count)
        for scalar in scalars {
            let isLetter = Self.letters.contains(scalar.value)
            bits |= 1 << (isLetter ? shared + scalar.value - Self.letters.lowerBound : scalar.value % shared)
        }
    }

    mutating func add(_ other: CharacterFilter) {
        bits |= other.bits
    }

    /// A text certainly lacks at least this many of a pattern's characters.
    func countLacking(of pattern: CharacterFilter) -> Int {
        (pattern.bits & ~bits).nonzeroBitCount
    }

    func mayHold(_ pattern: CharacterFilter) -> Bool {
        pattern.bits & ~bits == 0
    }
}
