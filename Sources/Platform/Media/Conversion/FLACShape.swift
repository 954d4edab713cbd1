import SystemSupport

/// How much of a source a conversion to FLAC keeps. Each keeps the source's own rate if it can, or else takes the nearest.
public enum FLACShape: CaseIterable, Sendable {
    /// All that browsers can play.
    case own
    /// At most what a CD or a DAT holds.
    case compact

    public var channelLimit: Int { self == .own ? 8 : 2 }
    public var bitDepthLimit: Int { self == .own ? 24 : 16 }

    private var sampleRates: [Int] { self == .own ? [44100, 48000, 88200, 96000] : [44100, 48000] }

    public func sampleRate(for source: Int) -> Int {
        sampleRates.min { abs($0 - source) < abs($1 - source) } ?? source
    }

    var filter: FilePath {
        let rates = "aformat=sample_rates=\(sampleRates.map(String.init).joined(separator: "|"))"
        return FilePath(self == .own ? rates : "\(rates):channel_layouts=mono|stereo:sample_fmts=s16")
    }
}
