import Files
import Processes
import Threading

/// Converts audio with FFmpeg, in a bounded number of processes.
public final class Transcoder: Sendable {
    public enum Target: Sendable {
        case flac
        /// AAC in MP4.
        case aac(kilobitsPerSecond: Int)
    }

    private static let patience = Duration.seconds(15 * 60)

    private let threads: BlockingPool

    public init(processes: Int) {
        threads = BlockingPool(name: "ffmpeg", threads: processes)
    }

    /// Writes a whole file. The same source gives the same bytes, so a result may be dropped and made again.
    /// Cancelling the task kills FFmpeg.
    public func convert(
        _ source: FilePath, to target: Target, at destination: FilePath, urgency: Urgency
    ) async throws {
        let common: [FilePath] = [
            "-nostdin", "-y", "-map", "0:a:0", "-map_metadata", "-1", "-map_chapters", "-1",
            "-fflags", "+bitexact", "-flags:a", "+bitexact",
        ]
        let options = common + target.options + [FFmpeg.url(of: destination)]
        let command = FFmpeg.command("ffmpeg", reading: source, options)
        try await threads.runCancellable(urgency: urgency) { _, cancellation in
            _ = try command.run(by: Deadline(after: Self.patience, or: cancellation), outputLimit: 0)
        }
    }
}

extension Transcoder.Target {
    /// The filters keep a source's own format where browsers can play it, and otherwise take the nearest.
    fileprivate var options: [FilePath] {
        switch self {
        case .flac:
            [
                "-af", "aformat=sample_rates=44100|48000|88200|96000",
                "-c:a", "flac", "-compression_level", "3", "-f", "flac",
            ]
        case .aac(let kilobitsPerSecond):
            [
                "-af", "aformat=sample_rates=44100|48000:channel_layouts=mono|stereo",
                "-c:a", "aac", "-aac_coder", "fast", "-b:a", "\(kilobitsPerSecond)k",
                "-movflags", "+faststart", "-f", "mp4",
            ]
        }
    }
}
