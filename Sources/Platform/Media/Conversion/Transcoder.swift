import Cryptography
import SystemSupport

/// Runs FFmpeg and ffprobe on audio, in a bounded number of processes.
///
/// Every call writes a file. The same source and `edition` give the same bytes, so a result may be dropped and
/// made again. Cancelling the task kills the process.
public final class Transcoder: Sendable {
    public enum Product: Sendable {
        /// What `AudioStream` reads.
        case streamReport
        /// What `PacketList` reads.
        case packetReport
        /// The length in microseconds, as text.
        case lengthReport
        case flac(Span, FLACShape = .own)
        /// A whole file's AAC, copied out of its container.
        case adtsCopy
        /// AAC in MP4, which goes from its own loudness to silence.
        case fade(start: Int64, milliseconds: Int64)
        /// A whole file's samples, among which FFmpeg can then find DTS.
        case wav
        case part(Int, of: Transcode)
        case workingCopy(for: Transcode)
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

    /// Goes up with every change to this module that changes the bytes of a product.
    private static let revision = 2
    private static let waitLimit = Duration.seconds(15 * 60)

    private let threads: BlockingPool

    public init(processes: Int) {
        threads = BlockingPool(name: "ffmpeg", threads: processes)
    }

    /// A short name for the programs that are installed now. Blocks.
    public func edition() -> String {
        let stamps = [Command("ffmpeg"), Command("ffprobe")].compactMap { $0.installedProgram()?.stamp }
        let facts = "\(Self.revision) \(stamps.flatMap { [$0.size, $0.modified] })"
        return String(Digest.name(of: facts.utf8).prefix(8))
    }

    /// Whether a file that is in none of the usual formats starts as a usual lossless one does, which means that
    /// its samples are DTS. Blocks.
    public static func wrapsDTS(_ file: OpenFile) throws(FileError) -> Bool {
        try AudioLayout(file: file).container()?.isCompressedRip == true
    }

    public func make(_ product: Product, from source: FilePath, at destination: FilePath) async throws {
        try await threads.runCancellable { _, cancellation in
            let deadline = Deadline(after: Self.waitLimit, or: cancellation)
            func probe(_ options: [FilePath], limit: Int) throws {
                let command = try FFmpeg.command("ffprobe", reading: source, options)
                try destination.write(command.run(by: deadline, outputLimit: limit))
            }
            func convert(_ span: Span, _ options: [FilePath]) throws {
                try FFmpeg.conversion(of: source, with: span.options, options + [FFmpeg.url(of: destination)])
                    .run(by: deadline, outputLimit: 0)
            }

            switch product {
            case .streamReport:
                try probe(AudioStream.probeOptions, limit: AudioStream.reportByteLimit)
            case .packetReport:
                try probe(PacketList.probeOptions, limit: PacketList.reportByteLimit)
            case .lengthReport:
                try destination.write(.text("\(FFmpeg.measureMicroseconds(of: source, by: deadline))"))
            case .flac(let span, let shape):
                try convert(
                    span, ["-af", shape.filter, "-c:a", "flac", "-compression_level", "3", "-f", "flac"])
            case .wav:
                try convert(.whole, ["-f", "wav"])
            case .adtsCopy:
                try convert(.whole, ["-c:a", "copy", "-f", "adts"])
            case .fade(let start, let length):
                try convert(Span(start: start, end: start + length), Self.fadeOptions(milliseconds: length))
            case .part(let number, let transcode):
                try destination.write(transcode.encode(part: number, from: source, by: deadline))
            case .workingCopy(let transcode):
                try convert(.whole, transcode.workingCopyOptions)
            }
        }
    }

    private static func fadeOptions(milliseconds: Int64) -> [FilePath] {
        let stereo = "aformat=sample_rates=44100|48000:channel_layouts=mono|stereo"
        return [
            "-af", "\(stereo),afade=t=out:d=\(milliseconds)ms:curve=qua",
            "-c:a", "aac", "-aac_coder", "fast", "-b:a", "192k", "-movflags", "+faststart", "-f", "mp4",
        ]
    }
}

extension Transcoder.Span {
    func samples(at rate: Int) -> Range<Int> {
        let first = Self.count(start, at: rate)
        return first..<max(first, end.map { Self.count($0, at: rate) } ?? .max)
    }

    var options: [FilePath] {
        func time(_ milliseconds: Int64) -> FilePath { "\(Self.count(milliseconds, at: 1_000_000))us" }
        let from: [FilePath] = start > 0 ? ["-ss", time(start)] : []
        return from + (end.map { ["-to", time($0)] } ?? [])
    }

    /// Snaps to the nearest of a CD's 75 frames a second, where cue sheets cut. That is a whole number of
    /// samples at every usual rate, so neighbouring spans neither share a sample nor lose one.
    private static func count(_ milliseconds: Int64, at rate: Int) -> Int {
        Int(milliseconds * 75 + 500) / 1000 * rate / 75
    }
}
