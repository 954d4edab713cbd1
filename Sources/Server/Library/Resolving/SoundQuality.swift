import EarshotModel

/// How good a file can sound, going by its format alone.
public struct SoundQuality: Comparable, Sendable {
    /// The most telling first. Lossless comes first, by sample rate and bit depth. Then comes the bit rate, weighed by
    /// what each codec makes of it.
    public let merits: [Int]

    public init(format: AudioFormat, kilobitsPerSecond: Int, sampleRate: Int, bitDepth: Int?) {
        let worth =
            switch format {
            case .opus: 16
            case .aac, .vorbis, .musepack: 13
            default: 10
            }
        let isLossless = format.isLossless || bitDepth != nil
        merits = isLossless ? [1, sampleRate, bitDepth ?? 0] : [0, worth * kilobitsPerSecond, 0]
    }

    var isLossless: Bool { merits[0] == 1 }

    public static func < (one: SoundQuality, other: SoundQuality) -> Bool {
        one.merits.lexicographicallyPrecedes(other.merits)
    }
}
