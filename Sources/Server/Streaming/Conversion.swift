import EarshotAPI
import EarshotModel
import Media

/// A form into which audio is converted.
public enum Conversion: Equatable, Sendable {
    case flac
    /// The source's own sound, in fragmented MP4.
    case remux
    case lossy(Transcode.Codec, kilobitsPerSecond: Int)

    /// Only these are made, so that the cache does not fill with near copies.
    private static let rates = [32, 64, 96, 128, 160, 192, 256, 320]
    private static let standardRate = 192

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

    /// For an app that states wishes. `nil` if the original meets them. A format that is not made here counts
    /// as no wish, and so does a limit of 0.
    public init?(of track: Track, toFormatNamed name: String?, kilobitsPerSecondLimit: Int?) {
        let formats: [String: AudioFormat] = [
            "mp3": .mp3, "opus": .opus, "aac": .aac, "m4a": .aac, "flac": .flac,
        ]
        let wanted = name.flatMap { formats[$0.lowercased()] }
        let limit = kilobitsPerSecondLimit.flatMap { $0 > 0 ? $0 : nil }
        let isTooLarge = limit.map { track.file.isShared || track.file.kilobitsPerSecond > $0 } ?? false
        guard name != "raw", isTooLarge || wanted ?? track.item.format != track.item.format else {
            return nil
        }

        // Nothing is gained by going far above a lossy source's own rate.
        let useful = Self.rates.first { $0 >= track.file.kilobitsPerSecond * 5 / 4 } ?? .max
        let rate = Self.rates.last { $0 <= min(limit ?? Self.standardRate, useful) } ?? Self.rates[0]
        self =
            switch wanted {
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
