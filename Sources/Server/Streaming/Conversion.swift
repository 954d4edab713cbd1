import EarshotModel
import Items
import Media

/// A form into which audio is converted.
public enum Conversion: Equatable, Sendable {
    case flac(FLACShape)
    /// The source's own sound, in fragmented MP4.
    case remux
    /// The source's own AAC, with no container.
    case adtsCopy
    case lossy(Transcode.Codec, kilobitsPerSecond: Int)

    /// Only these are made, so that the cache does not fill with near copies.
    static let rates = [32, 64, 96, 128, 160, 192, 256, 320]
    static let standardRate = 192

    /// Those that can be made of any audio.
    private static let all: [Conversion] =
        FLACShape.allCases.map(flac)
        + Transcode.Codec.allCases.flatMap { codec in rates.map { .lossy(codec, kilobitsPerSecond: $0) } }

    /// `nil` for the original.
    init?(_ profile: Profile) {
        switch profile {
        case .original: return nil
        case .remux: self = .remux
        case .flac: self = .flac(.own)
        case .aac256, .aac192, .aac128, .aac96:
            self = .lossy(.aac, kilobitsPerSecond: profile.quality.kilobitsPerSecond ?? Self.standardRate)
        }
    }

    public init?(named name: String) {
        guard let conversion = Self.all.first(where: { $0.name == name }) else { return nil }
        self = conversion
    }

    /// The highest rate within the limit. Nothing is gained by going far above a lossy source's own.
    static func rate(upTo limit: Int, for sourceRate: Int) -> Int {
        let useful = rates.first { $0 >= sourceRate * 5 / 4 } ?? .max
        return rates.last { $0 <= min(limit, useful) } ?? rates[0]
    }

    public var name: String {
        switch self {
        case .flac(.own): "flac"
        case .flac(.compact): "flac16"
        case .remux: "remux"
        case .adtsCopy: "adts"
        case .lossy(let codec, let rate): "\(codec)\(rate)"
        }
    }
}
