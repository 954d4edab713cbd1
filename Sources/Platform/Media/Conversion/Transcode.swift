import SystemSupport

/// A lossy file whose every byte has its place before any is encoded, so that parts can be made in any order.
///
/// Each part comes from an encoder of its own, which starts a little early and stops a little late. The packets
/// from those margins are dropped, and the rest decode as one stream.
public struct Transcode: Sendable {
    public enum Codec: CaseIterable, Sendable {
        /// In fragmented MP4.
        case aac
        /// AAC with no container.
        case adts
        case mp3
        /// In Ogg.
        case opus

        /// In kilobits a second. A frame of ADTS may have only so many bits for each channel.
        public func rateLimit(channels: Int) -> Int {
            switch self {
            case .opus: 256
            case .adts where channels == 1: 192
            default: 320
            }
        }

        /// For a source with this rate.
        public func sampleRate(for source: Int) -> Int {
            self != .opus && source.isMultiple(of: 11025) ? 44100 : OpusLayout.sampleRate
        }
    }

    /// How the source's length is known.
    public enum Length: Sendable {
        case stated
        /// For a stream that `needsListing`.
        case listed(PacketList)
        /// For any other that `needsMeasuring`.
        case measured(microseconds: Int)
    }

    private static let secondsLimit = 48 * 3600
    private static let packetsBefore = 16
    private static let packetsAfter = 4
    /// Where seeking is not exact, parts up to here are found by decoding from the file's start.
    private static let secondsWorthDecoding = 60
    private static let attemptLimit = 8
    private static let outputLimit = 4 << 20

    private let layout: any TranscodeLayout
    private let stream: AudioStream
    /// The samples of the source that it holds.
    private let span: Range<Int>
    /// The numbers of the packets in each part.
    private let parts: [Range<Int>]

    /// `nil` if the span is empty, or longer than two days.
    public init?(
        _ span: Transcoder.Span, of stream: AudioStream, length: Length, to codec: Codec,
        kilobitsPerSecond: Int
    ) {
        let total =
            switch length {
            case .stated: stream.statedSamples
            case .listed(let packets): packets.audibleSamples(of: stream)?.count ?? stream.statedSamples
            case .measured(let microseconds): min(microseconds, 1 << 40) * stream.sampleRate / 1_000_000
            }
        self.span = span.samples(at: stream.sampleRate).clamped(to: 0..<total)
        self.stream = stream

        let rate = codec.sampleRate(for: stream.sampleRate)
        let sound = PCMFormat(
            sampleRate: rate, channels: min(stream.channels, 2),
            samples: self.span.count * rate / stream.sampleRate)
        guard (1...Self.secondsLimit * rate).contains(sound.samples) else { return nil }
        let bitRate = min(kilobitsPerSecond, codec.rateLimit(channels: sound.channels))
        layout =
            switch codec {
            case .aac: AACLayout(sound: sound, kilobitsPerSecond: bitRate)
            case .adts: ADTSLayout(sound: sound, kilobitsPerSecond: bitRate)
            case .mp3: MP3Layout(sound: sound, kilobitsPerSecond: bitRate)
            case .opus: OpusLayout(sound: sound, kilobitsPerSecond: bitRate)
            }
        parts = layout.parts
    }

    /// All that comes before the first part.
    public var header: [UInt8] { layout.header }

    public var partLengths: [Int] { parts.map(layout.length(of:)) }

    /// Whether this part is to be encoded from a working copy, since its start cannot be found in the source.
    public func needsWorkingCopy(for part: Int) -> Bool {
        let second = parts[part].lowerBound * type(of: layout).packetSamples / layout.sound.sampleRate
        return !stream.seeksExactly
            && span.lowerBound / stream.sampleRate + second > Self.secondsWorthDecoding
    }

    /// Make FFmpeg write the span as FLAC, in the shape that the encoder takes.
    var workingCopyOptions: [FilePath] {
        ["-af", "\(Self.cut(span)),\(shape)", "-c:a", "flac", "-compression_level", "0", "-f", "flac"]
    }

    /// Blocks. `source` is the working copy if the part needs that.
    func encode(part number: Int, from source: FilePath, by deadline: Deadline) throws -> [UInt8] {
        let part = parts[number]
        let format = type(of: layout)
        let first = max(part.lowerBound - Self.packetsBefore, 0)
        let (seek, filters) = reading(
            (first * format.packetSamples)..<((part.upperBound + Self.packetsAfter) * format.packetSamples),
            fromCopy: needsWorkingCopy(for: number))

        var bitRate = layout.kilobitsPerSecond * 1000
        for attempt in 1...Self.attemptLimit {
            let options =
                ["-af", FilePath(filters), "-b:a", "\(bitRate)"] + format.encoderOptions + ["pipe:1"]
            let output = try FFmpeg.conversion(of: source, with: seek > 0 ? ["-ss", "\(seek)"] : [], options)
                .run(by: deadline, outputLimit: Self.outputLimit)
            let packets = layout.packets(in: output).dropFirst(part.lowerBound - first).prefix(part.count)
            guard packets.count == part.count else { break }
            if let bytes = layout.bytes(of: part, holding: Array(packets)) { return bytes }
            bitRate -= bitRate * 3 * attempt / 100
        }
        throw ProcessError.ended(.exited(0), lastWords: "the encoder's packets do not fit part \(number)")
    }

    /// The second to seek to, and the filters that then give exactly these samples, with silence after the end.
    private func reading(_ wanted: Range<Int>, fromCopy: Bool) -> (seek: Int, filters: String) {
        let sound = layout.sound
        let (rate, span) = fromCopy ? (sound.sampleRate, 0..<sound.samples) : (stream.sampleRate, span)
        // A whole second is a whole number of samples at both rates, so every part is resampled in step.
        let (second, rest) = wanted.lowerBound.quotientAndRemainder(dividingBy: sound.sampleRate)
        let start = span.lowerBound + second * rate
        // A lossy decoder needs a moment to settle.
        let seek = fromCopy || stream.seeksExactly ? max(start / rate - 1, 0) : 0
        let filters = [
            Self.cut((start - seek * rate)..<(span.upperBound - seek * rate)), shape, "apad",
            Self.cut(rest..<(rest + wanted.count)),
        ]
        return (seek, filters.joined(separator: ","))
    }

    /// Left to itself, FFmpeg would resample before the first cut.
    private var shape: String {
        let channels = layout.sound.channels == 1 ? "mono" : "stereo"
        return "aresample=\(layout.sound.sampleRate),aformat=channel_layouts=\(channels)"
    }

    /// Counts samples, and pays no heed to the source's timestamps.
    private static func cut(_ samples: Range<Int>) -> String {
        "atrim=start_sample=\(samples.lowerBound):end_sample=\(samples.upperBound),asetpts=N/SR/TB"
    }
}
