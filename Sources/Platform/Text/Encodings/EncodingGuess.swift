import Glibc

/// Finds the encodings of texts that were saved together, such as the tags and cue sheets of one folder.
///
/// A title of two characters is too short for a detector such as uchardet. So each encoding's reading is
/// weighed as text in that encoding's language, and a sample that could be either follows the others.
public struct EncodingGuess {
    /// The pieces of text that one file holds, as bytes.
    public typealias Sample = [[UInt8]]

    /// How many bits worse than its best reading a sample's may be, for it to follow the others.
    fileprivate static let tolerance = 12.0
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

    /// One encoding for each sample.
    public func encodings(of samples: [Sample]) -> [TextEncoding] {
        let encodings = TextEncoding.allCases
        let margins = samples.map { sample in
            let costs = encodings.map { cost(of: sample, in: $0) }
            let least = costs.min() ?? 0
            return costs.map { $0 - least }
        }
        let votes = encodings.indices.map { place in
            margins.reduce(0) { $0 + min($1[place], Self.voteLimit) }
        }
        let shared = votes.placeOfLeast
        return margins.map { encodings[$0[shared] <= Self.tolerance ? shared : $0.placeOfLeast] }
    }

    private func cost(of sample: Sample, in encoding: TextEncoding) -> Double {
        let model = CharacterFrequencies(
            encoding: encoding, familiar: familiar, familiarCost: max(log2(Double(familiar.count + 1)) + 1, 4)
        )
        return sample.reduce(model.startingCost) { total, bytes in
            let start = max((bytes.firstIndex { $0 >= 0x80 } ?? 0) - 1, 0)
            return total + model.cost(of: encoding.decode(bytes[start...].prefix(Self.weighedByteLimit)))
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
        let repaired = decode(bytes)
        let doubt =
            CharacterFrequencies(encoding: self).cost(of: repaired)
            - CharacterFrequencies(encoding: .western).cost(of: western)
        return doubt > EncodingGuess.tolerance ? western : repaired
    }
}

extension String {
    /// The bytes that were read as Latin-1 to give this text, if it could be legacy text in disguise.
    public var latin1Bytes: [UInt8]? {
        guard !isASCII, unicodeScalars.allSatisfy({ $0.value <= 0xFF }) else { return nil }
        return unicodeScalars.map { UInt8($0.value) }
    }
}
