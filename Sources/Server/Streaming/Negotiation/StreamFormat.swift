import EarshotAPI
import EarshotModel
import Media
import SystemSupport

/// The form of some audio, in the terms in which apps say what they can play. A number that is not known is `nil`.
public struct StreamFormat: Equatable, Sendable {
    /// Other names that apps have for a container, and for a codec.
    private static let containerNames = [
        "m4a": "mp4", "m4b": "mp4", "mov": "mp4", "oga": "ogg", "opus": "ogg", "spx": "ogg", "adts": "aac",
        "mpeg": "mp3", "mp2": "mp3", "aif": "aiff", "wave": "wav", "wma": "asf", "mka": "matroska",
        "mkv": "matroska",
        "webm": "matroska", "weba": "matroska", "wavpack": "wv", "musepack": "mpc",
    ]
    private static let codecNames = [
        "mp4a": "aac", "mpeg": "mp3", "wav": "pcm", "wmav1": "wma", "wmav2": "wma",
    ]
    private static let ripExtensions: Set = ["ape", "flac", "wav", "wv"]

    public let container: String
    public let codec: String
    public var channels: Int?
    public var bitsPerSecond: Int?
    public var sampleRate: Int?
    public var bitDepth: Int?

    init(container: String, codec: String) {
        self.container = Self.usualName(ofContainer: container)
        self.codec = Self.usualName(ofCodec: codec)
    }

    /// `file` is `nil` for an episode.
    public init(of item: Item, in file: TrackFile?) {
        let ending = FilePath(file?.path ?? "").fileExtension
        let (container, codec): (String, String) =
            switch item.format {
            case .aac, .alac: ("mp4", item.format.rawValue)
            case .vorbis, .opus: ("ogg", item.format.rawValue)
            case .wav, .aiff: (item.format.rawValue, "pcm")
            case .mp3, .flac, .ape, .wavpack, .musepack: (item.format.rawValue, item.format.rawValue)
            // An app that can play WAV or FLAC would play these as static.
            case .other
            where ["dts", "ac3", "eac3"].contains(file?.codec) && Self.ripExtensions.contains(ending):
                ("spdif", file?.codec ?? "")
            case .wma, .dsd, .other:
                (ending, file?.codec ?? item.format.rawValue)
            }
        self.init(container: container, codec: codec)
        func known(_ number: Int?) -> Int? { number == 0 ? nil : number }
        channels = known(file?.channels)
        bitsPerSecond = known(file?.kilobitsPerSecond).map { $0 * 1000 }
        sampleRate = known(file?.sampleRate)
        bitDepth = item.bitDepth
    }

    static func usualName(ofContainer name: String) -> String {
        containerNames[name.lowercased()] ?? name.lowercased()
    }

    static func usualName(ofCodec name: String) -> String {
        name.lowercased().hasPrefix("pcm") ? "pcm" : codecNames[name.lowercased()] ?? name.lowercased()
    }

    func asFLAC(_ shape: FLACShape) -> StreamFormat {
        var flac = StreamFormat(container: "flac", codec: "flac")
        let rate = shape.sampleRate(for: sampleRate ?? 44100)
        let count = min(channels ?? 2, shape.channelLimit)
        // Lossy audio and DSD are decoded to floating point.
        let depth = bitDepth.map { (8...16).contains($0) } == true ? 16 : shape.bitDepthLimit
        flac.sampleRate = rate
        flac.channels = count
        flac.bitDepth = depth
        flac.bitsPerSecond = min(bitDepth == nil ? .max : bitsPerSecond ?? .max, rate * count * depth)
        return flac
    }

    func encoded(as codec: Transcode.Codec, kilobitsPerSecond: Int) -> StreamFormat {
        var lossy =
            switch codec {
            case .aac: StreamFormat(container: "mp4", codec: "aac")
            case .adts: StreamFormat(container: "aac", codec: "aac")
            case .mp3: StreamFormat(container: "mp3", codec: "mp3")
            case .opus: StreamFormat(container: "ogg", codec: "opus")
            }
        lossy.channels = min(channels ?? 2, 2)
        lossy.bitsPerSecond = kilobitsPerSecond * 1000
        lossy.sampleRate = sampleRate.map(codec.sampleRate)
        return lossy
    }
}
