import Glibc

/// Finds the encodings of texts that were saved together, such as the tags and cue sheets of one folder.
///
/// A title of two characters is too short for a detector such as uchardet. So each encoding's reading is
/// weighed as text in that encoding's languages, and a sample that could be either follows the others.
public struct EncodingGuess {
    /// The pieces of text that one file holds, as bytes.
    public typealias Sample = [[UInt8]]

    public struct Answer: Equatable, Sendable {
        public let likeliest: TextEncoding
        /// Whether the text seems not to be Latin-1, but no other reading is clearly right.
        public let isUnclear: Bool

        /// For text that claims to be Latin-1, which is left alone when in doubt.
        public var encoding: TextEncoding { isUnclear ? .western : likeliest }
    }

    /// How many bits worse than its best reading a sample's may be, for it to follow the others.
    fileprivate static let tolerance = 12.0
    /// By how many bits a reading must beat every different one.
    private static let clearLead = 2.5
    /// A reading that costs more bits than this for each byte outside ASCII, and the allowance, is no language.
    private static let nonsenseCost = (perByte: 9.0, allowance: 30.0)
    /// Keeps one long file from outvoting all the rest.
    private static let voteLimit = 40.0
    /// The start of a longer text is evidence enough.
    private static let weighedByteLimit = 4096

    private var familiar: Set<Unicode.Scalar> = []

    /// `context` is text nearby that is known to be right, such as file names. A reading that uses its
    /// characters is more likely.
    public init(context: some Sequence<String>) {
        for text in context where !text.isASCII {
            familiar.formUnion(text.unicodeScalars.filter { $0.script != nil && $0.script != .latin })
        }
    }

    /// The likeliest for each sample.
    public func encodings(of samples: [Sample]) -> [TextEncoding] {
        answers(for: samples).map(\.likeliest)
    }

    /// One for each sample.
    public func answers(for samples: [Sample]) -> [Answer] {
        let encodings = TextEncoding.allCases
        let pieces = samples.map { $0.map(Self.weighedPart) }
        let costs = pieces.map { sample in encodings.map { cost(of: sample, in: $0) } }
        let margins = costs.map { costs in
            let least = costs.min() ?? 0
            return costs.map { $0 - least }
        }
        let votes = encodings.indices.map { place in
            margins.reduce(0) { $0 + min($1[place], Self.voteLimit) }
        }
        return samples.indices.map { sample in
            let scores = margins[sample][votes.placeOfLeast] <= Self.tolerance ? votes : margins[sample]
            let best = scores.placeOfLeast
            let rivals = encodings.indices.filter { $0 != best && scores[$0] - scores[best] < Self.clearLead }
            let hasRival =
                encodings[best] != .western
                && rivals.contains { rival in
                    pieces[sample].contains { encodings[rival].decode($0) != encodings[best].decode($0) }
                }
            let isUnclear = hasRival || Self.isNonsense(pieces[sample], costing: costs[sample][best])
            return Answer(likeliest: encodings[best], isUnclear: isUnclear)
        }
    }

    private static func weighedPart(of bytes: [UInt8]) -> ArraySlice<UInt8> {
        // From the start of the first word that says anything.
        let first = bytes.firstIndex { $0 >= 0x80 } ?? 0
        let start = bytes[..<first].suffix(20).lastIndex { $0 <= UInt8(ascii: " ") } ?? max(first - 20, 0)
        return bytes[start...].prefix(weighedByteLimit)
    }

    private static func isNonsense(_ pieces: [ArraySlice<UInt8>], costing cost: Double) -> Bool {
        let ascii = pieces.joined().count { $0 < 0x80 }
        let others = pieces.joined().count - ascii
        let expected = Double(ascii) * CharacterFrequencies.asciiCost + Double(others) * nonsenseCost.perByte
        return cost > expected + nonsenseCost.allowance
    }

    private func cost(of pieces: [ArraySlice<UInt8>], in encoding: TextEncoding) -> Double {
        let familiarCost = max(log2(Double(familiar.count + 1)) + 1, 4)
        return pieces.reduce(encoding.startingCost) {
            $0 + encoding.cost(of: $1, familiar: familiar, familiarCost: familiarCost)
        }
    }
}

extension [Double] {
    fileprivate var placeOfLeast: Int { indices.min { self[$0] < self[$1] } ?? 0 }
}

extension TextEncoding {
    /// Reads again, in this encoding, a text that was taken for Latin-1. One that plainly is Latin-1 stays,
    /// since a file's tags may have been written by several programs.
    public func repair(_ text: String) -> String {
        guard let bytes = text.latin1Bytes else { return text }
        let western = TextEncoding.western.decode(bytes)
        guard self != .western else { return western.unicodeScalars.contains("\u{FFFD}") ? text : western }
        let doubt = cost(of: bytes[...]) - TextEncoding.western.cost(of: bytes[...])
        return doubt > EncodingGuess.tolerance ? western : decode(bytes)
    }

    /// Text that claims to be Latin-1 gets the benefit of the doubt, and the rarer encodings need more evidence.
    fileprivate var startingCost: Double {
        switch self {
        case .western: 0
        case .baltic, .koi8: 12
        default: 6
        }
    }

    fileprivate func cost(
        of bytes: ArraySlice<UInt8>, familiar: Set<Unicode.Scalar> = [], familiarCost: Double = 0
    ) -> Double {
        AlphabetModel.all[self]?.cost(of: bytes, familiar: familiar, familiarCost: familiarCost)
            ?? CharacterFrequencies(encoding: self, familiar: familiar, familiarCost: familiarCost).cost(
                of: decode(bytes))
    }
}

extension String {
    /// The bytes that were read as Latin-1 to give this text, if it could be legacy text in disguise.
    public var latin1Bytes: [UInt8]? {
        guard !isASCII, unicodeScalars.allSatisfy({ $0.value <= 0xFF }) else { return nil }
        return unicodeScalars.map { UInt8($0.value) }
    }
}
