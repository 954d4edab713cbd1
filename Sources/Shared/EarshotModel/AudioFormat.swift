/// A codec in its usual container.
public enum AudioFormat: String, NamedCases {
    public static let typeName = "AudioFormat"

    case mp3
    case flac
    /// AAC in MP4.
    case aac
    /// Apple Lossless in MP4.
    case alac
    case vorbis
    case opus
    case wav
    case aiff
    case ape
    case wavpack
    case wma
    case musepack
    case dsd
    /// Anything else, such as DTS or FLAC in Ogg. No player is asked to play it as it is.
    case other

    public var isLossless: Bool {
        switch self {
        case .flac, .alac, .wav, .aiff, .ape, .wavpack, .dsd: true
        case .mp3, .aac, .vorbis, .opus, .wma, .musepack, .other: false
        }
    }

    /// Also for a codec that has no name here, such as TAK, since only lossless audio has a bit depth.
    public func isLossless(bitDepth: Int?) -> Bool {
        isLossless || bitDepth != nil
    }

    public var mediaType: String {
        switch self {
        case .mp3: "audio/mpeg"
        case .flac: "audio/flac"
        case .aac, .alac: "audio/mp4"
        case .vorbis, .opus: "audio/ogg"
        case .wav: "audio/wav"
        case .aiff: "audio/aiff"
        case .ape: "audio/x-ape"
        case .wavpack: "audio/x-wavpack"
        case .wma: "audio/x-ms-wma"
        case .musepack: "audio/x-musepack"
        case .dsd: "audio/x-dsf"
        case .other: "application/octet-stream"
        }
    }
}

/// The stretch over which the sleep timer takes the sound away.
public enum Fade {
    public static let length: Milliseconds = 10_000
}

#if !hasFeature(Embedded)
    extension AudioFormat: Codable {}
#endif
