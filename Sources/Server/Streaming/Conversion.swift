import EarshotModel
import Items
import Media

/// A form into which audio is converted.
public enum Conversion: Equatable, Sendable {
    case flac
    /// The source's own sound, in fragmented MP4.
    case remux
    case lossy(Transcode.Codec, kilobitsPerSecond: Int)

    /// What an app asks of a stream.
    public struct Preferences: Sendable {
        private static let formats: [String: AudioFormat] = [
            "mp3": .mp3, "opus": .opus, "aac": .aac, "m4a": .aac, "flac": .flac,
        ]

        /// The file as it is, whatever else was asked.
        public static let raw = Preferences(formatNamed: "raw", kilobitsPerSecondLimit: nil, offset: 0)

        /// Where the stream is to start.
        let offset: Milliseconds
        fileprivate let format: AudioFormat?
        fileprivate let limit: Int?
        fileprivate let isRaw: Bool

        /// A format that is not made here counts as no preference, and so does a limit of 0.
        public init(formatNamed name: String?, kilobitsPerSecondLimit: Int?, offset: Milliseconds) {
            format = name.flatMap { Self.formats[$0.lowercased()] }
            limit = kilobitsPerSecondLimit.flatMap { $0 > 0 ? $0 : nil }
            isRaw = name == "raw"
            self.offset = isRaw ? 0 : offset
        }
    }

    /// Only these are made, so that the cache does not fill with near copies.
    private static let rates = [32, 64, 96, 128, 160, 192, 256, 320]
    private static let standardRate = 192
    /// A feed does not say what rate its episodes have, so they are taken to have the usual one.
    private static let assumedSourceRate = 128

    /// `nil` for the original.
    init?(_ profile: Profile) {
        switch profile {
        case .original: return nil
        case .remux: self = .remux
        case .flac: self = .flac
        case .aac256, .aac192, .aac128, .aac96:
            self = .lossy(.aac, kilobitsPerSecond: profile.quality.kilobitsPerSecond ?? Self.standardRate)
        }
    }

    /// For an app that states preferences. `nil` if the original meets them.
    init?(of audio: ItemAudio, for preferences: Preferences) {
        let format = audio.item.format
        let ownRate = audio.kilobitsPerSecond ?? Self.assumedSourceRate
        let isTooLarge = preferences.limit.map { audio.isPartOfFile || ownRate > $0 } ?? false
        guard !preferences.isRaw,
            isTooLarge || preferences.offset > 0 || preferences.format ?? format != format
        else {
            return nil
        }

        // Nothing is gained by going far above a lossy source's own rate.
        let useful = Self.rates.first { $0 >= ownRate * 5 / 4 } ?? .max
        let rate =
            Self.rates.last { $0 <= min(preferences.limit ?? Self.standardRate, useful) } ?? Self.rates[0]
        self =
            switch preferences.format ?? (isTooLarge ? .mp3 : format.isLossless ? .flac : format) {
            case .flac where !isTooLarge: .flac
            case .aac: .lossy(.aac, kilobitsPerSecond: rate)
            case .opus: .lossy(.opus, kilobitsPerSecond: rate)
            default: .lossy(.mp3, kilobitsPerSecond: rate)
            }
    }

    var name: String {
        switch self {
        case .flac: "flac"
        case .remux: "remux"
        case .lossy(let codec, let rate): "\(codec)\(rate)"
        }
    }
}
