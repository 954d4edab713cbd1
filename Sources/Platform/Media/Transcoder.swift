import Files
import Processes
import Threading

/// Converts audio with FFmpeg, in a bounded number of processes.
public final class Transcoder: Sendable {
    public enum Target: Sendable {
        case flac
        /// AAC in MP4.
        case aac(kilobitsPerSecond: Int)
        /// AAC in MP4, which goes from its own loudness to silence in that time.
        case fadingAAC(milliseconds: Int64)
        case mp3(kilobitsPerSecond: Int)
        /// Opus in Ogg.
        case opus(kilobitsPerSecond: Int)
    }

    /// A part of a file, in milliseconds.
    public struct Span: Hashable, Sendable {
        public static let whole = Span(start: 0, end: nil)

        public let start: Int64
        /// `nil` for the end of the file.
        public let end: Int64?

        public init(start: Int64, end: Int64?) {
            self.start = start
            self.end = end
        }
    }

    private static let patience = Duration.seconds(15 * 60)

    private let threads: BlockingPool

    public init(processes: Int) {
        threads = BlockingPool(name: "ffmpeg", threads: processes)
    }

    /// Writes a whole file. The same source gives the same bytes, so a result may be dropped and made again.
    /// Cancelling the task kills FFmpeg.
    public func convert(
        _ span: Span, of source: FilePath, to target: Target, at destination: FilePath, urgency: Urgency
    ) async throws {
        let common: [FilePath] = [
            "-nostdin", "-y", "-map", "0:a:0", "-map_metadata", "-1", "-map_chapters", "-1",
            "-fflags", "+bitexact", "-flags:a", "+bitexact",
        ]
        let options = common + target.options + [FFmpeg.url(of: destination)]
        let command = FFmpeg.command("ffmpeg", reading: source, with: span.options, options)
        try await threads.runCancellable(urgency: urgency) { _, cancellation in
            _ = try command.run(by: Deadline(after: Self.patience, or: cancellation), outputLimit: 0)
        }
    }
}

extension Transcoder.Span {
    fileprivate var options: [FilePath] {
        let from: [FilePath] = start > 0 ? ["-ss", Self.time(start)] : []
        return from + (end.map { ["-to", Self.time($0)] } ?? [])
    }

    /// Snaps to the nearest of a CD's 75 frames a second, where cue sheets cut. That is a whole number of
    /// samples at every usual rate, so neighbouring spans neither share a sample nor lose one.
    private static func time(_ milliseconds: Int64) -> FilePath {
        let frames = (milliseconds * 75 + 500) / 1000
        return "\(frames * 1_000_000 / 75)us"
    }
}

extension Transcoder.Target {
    /// The filters keep a source's own format where browsers can play it, and otherwise take the nearest.
    fileprivate var options: [FilePath] {
        let stereoFilter = "aformat=sample_rates=44100|48000:channel_layouts=mono|stereo"
        let stereo = ["-af", FilePath(stereoFilter)]
        let aac: [FilePath] = ["-c:a", "aac", "-aac_coder", "fast", "-movflags", "+faststart", "-f", "mp4"]
        return switch self {
        case .flac:
            [
                "-af", "aformat=sample_rates=44100|48000|88200|96000",
                "-c:a", "flac", "-compression_level", "3", "-f", "flac",
            ]
        case .aac(let rate):
            stereo + aac + ["-b:a", "\(rate)k"]
        case .fadingAAC(let length):
            ["-af", "\(stereoFilter),afade=t=out:d=\(length)ms:curve=qua"] + aac + ["-b:a", "192k"]
        case .mp3(let rate):
            stereo + ["-c:a", "libmp3lame", "-b:a", "\(rate)k", "-f", "mp3"]
        case .opus(let rate):
            stereo + ["-c:a", "libopus", "-b:a", "\(rate)k", "-f", "ogg"]
        }
    }
}
