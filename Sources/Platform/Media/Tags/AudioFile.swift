/// What reading an audio file found.
public struct AudioFile: Equatable, Sendable {
    /// FFmpeg's name for the container, such as `ogg`.
    public var container = ""
    /// FFmpeg's name for the codec, such as `vorbis`, or for its family, such as `pcm`.
    public var codec = ""
    /// This and the numbers below are 0 when the file does not say.
    public var milliseconds = 0
    public var kilobitsPerSecond = 0
    public var sampleRate = 0
    public var channels = 0
    /// 0 for lossy audio, which has none.
    public var bitDepth = 0
    /// Names the embedded cover, if there is one: the same name means the same picture.
    public var pictureName: String?
    /// This and the next two make the `signature`.
    public var audioName: String?
    public var audioNameWithHeader: String?
    public var audioSamples = ""
    public var tags = Tags()

    public var signature: AudioSignature? {
        audioName.map {
            AudioSignature(
                name: $0, nameWithHeader: audioNameWithHeader, samples: audioSamples,
                milliseconds: Int64(milliseconds))
        }
    }
}

/// A file cannot be read as audio. The fault is the file's, so other files may be tried.
public enum UnreadableFile: Error, Equatable, CustomStringConvertible {
    case cannotOpen(String)
    case empty
    case notAudio
    case locked
    case unsupported
    case video
    case crashedReader
    case timedOut
    case needsFFmpeg

    public var description: String {
        switch self {
        case .cannotOpen(let cause): "it cannot be opened: \(cause)"
        case .empty: "it is empty"
        case .notAudio: "it is damaged, or is not audio"
        case .locked: "it is protected by DRM"
        case .unsupported: "its format is not supported"
        case .video: "it is a video"
        case .crashedReader: "it crashed the tag reader, so it is probably damaged"
        case .timedOut: "reading it took too long"
        case .needsFFmpeg: "its format needs FFmpeg, which is not installed"
        }
    }
}

extension AudioFile {
    /// The form in which a child process reports it.
    var bytes: [UInt8] {
        var bytes: [UInt8] = []
        for text in [
            container, codec, pictureName ?? "", audioName ?? "", audioNameWithHeader ?? "", audioSamples,
        ] { bytes.appendField(text) }
        for number in [milliseconds, kilobitsPerSecond, sampleRate, channels, bitDepth] {
            bytes.appendField(String(number))
        }
        return bytes + tags.bytes
    }

    init?(bytes: ArraySlice<UInt8>) {
        var fields = FieldReader(bytes)
        guard let container = fields.next(), let codec = fields.next(), let picture = fields.next(),
            let audio = fields.next(), let withHeader = fields.next(), let samples = fields.next(),
            let milliseconds = fields.nextNumber(), let kilobitsPerSecond = fields.nextNumber(),
            let sampleRate = fields.nextNumber(), let channels = fields.nextNumber(),
            let bitDepth = fields.nextNumber()
        else { return nil }
        self.init(
            container: container, codec: codec, milliseconds: milliseconds,
            kilobitsPerSecond: kilobitsPerSecond, sampleRate: sampleRate, channels: channels,
            bitDepth: bitDepth,
            pictureName: picture.isEmpty ? nil : picture, audioName: audio.isEmpty ? nil : audio,
            audioNameWithHeader: withHeader.isEmpty ? nil : withHeader, audioSamples: samples,
            tags: Tags(bytes: Array(fields.rest)))
    }
}
