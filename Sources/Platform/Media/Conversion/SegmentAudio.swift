import SystemSupport

/// Takes the frames of audio out of a stream's segments, so that they can be sent one after another. Every call blocks.
public enum SegmentAudio: Sendable {
    /// As ADTS.
    case aac
    /// MP3 or MP2.
    case mpeg

    private static let waitLimit = Duration.seconds(20)

    /// `nil` if the segment has no audio of either kind.
    public init?(in segment: [UInt8], or cancellation: Cancellation) throws {
        let options: [FilePath] = [
            "-select_streams", "a:0", "-show_entries", "stream=codec_name", "-of", "csv=p=0",
        ]
        let report = try Self.run(on: segment, or: cancellation) {
            try FFmpeg.command("ffprobe", reading: $0, options)
        }
        switch String(decoding: report, as: UTF8.self).prefix(while: {
            $0.isLetter || $0.isNumber || $0 == "_"
        }) {
        case "aac": self = .aac
        case "mp3", "mp2": self = .mpeg
        default: return nil
        }
    }

    public var mediaType: String { self == .aac ? "audio/aac" : "audio/mpeg" }

    public func frames(in segment: [UInt8], or cancellation: Cancellation) throws -> [UInt8] {
        let options: [FilePath] = ["-c:a", "copy", "-f", self == .aac ? "adts" : "data", "pipe:1"]
        return try Self.run(on: segment, or: cancellation) {
            try FFmpeg.conversion(of: $0, with: [], options)
        }
    }

    private static func run(
        on segment: [UInt8], or cancellation: Cancellation, _ command: (FilePath) throws -> Command
    ) throws -> [UInt8] {
        try OpenFile.lend(segment) {
            try command($0).run(
                by: Deadline(after: waitLimit, or: cancellation), outputLimit: 2 * segment.count + 1024)
        }
    }
}
