/// The other forms of each character, by OpenCC.
struct Variants {
    private typealias Conversion = [Unicode.Scalar: Unicode.Scalar]

    private let simplified: Conversion
    private let fromJapanese: Conversion
    /// Followed to its end, this leads every form of a character to the same one.
    private var links: Conversion = [:]

    init(of characters: [Unicode.Scalar]) throws {
        func convert(_ name: String) throws -> Conversion {
            let input = characters.map { "\($0)\n" }.joined()
            let converted = try output(of: "opencc", ["-c", "\(name).json"], input: input)
            let pairs = zip(characters, converted.unicodeScalars.filter { $0 != "\n" })
            return Dictionary(uniqueKeysWithValues: pairs.filter { $0 != $1 })
        }
        simplified = try convert("t2s")
        fromJapanese = try convert("jp2t")
        for conversion in try [simplified, fromJapanese, convert("tw2s"), convert("hk2s")] {
            for (one, other) in conversion { link(one, other) }
        }
        // These are simplified only within certain words, which converting one character at a time cannot show.
        for (one, other) in zip("藉瞭著徵乾沈甚".unicodeScalars, "借了着征干沉什".unicodeScalars) { link(one, other) }
    }

    func simplified(_ character: Unicode.Scalar) -> Unicode.Scalar {
        simplified[character] ?? character
    }

    func representative(of character: Unicode.Scalar) -> Unicode.Scalar {
        links[character].map(representative) ?? character
    }

    func isJapanese(_ character: Unicode.Scalar) -> Bool {
        fromJapanese[character] != nil
    }

    private mutating func link(_ one: Unicode.Scalar, _ other: Unicode.Scalar) {
        let one = representative(of: one)
        let other = representative(of: other)
        if one != other { links[max(one, other)] = min(one, other) }
    }
}
