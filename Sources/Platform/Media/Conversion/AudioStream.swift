import Foundation
import SystemSupport

/// What ffprobe says of a file's first audio stream, from its headers.
public struct AudioStream: Sendable {
    static let probeOptions: [FilePath] = [
        "-select_streams", "a:0", "-show_data", "-of", "json", "-show_entries",
        """
        stream=codec_name,sample_rate,channels,bits_per_raw_sample,time_base,duration_ts,extradata\
        :format=format_name,duration:format_tags=iTunSMPB
        """,
    ]
    public static let reportByteLimit = 1 << 20
    /// Going through a longer file's packets would hold up its start.
    private static let listedSecondsLimit = 3600

    let container: String
    let codec: String
    let sampleRate: Int
    let channels: Int
    let bitsPerSample: Int
    /// What a decoder needs before the first packet.
    let configuration: [UInt8]
    /// The length without delay and padding, where iTunes has noted it.
    let samplesByITunes: Int?
    private let samplesPerTick: Double
    private let ticks: Int

    /// `nil` if the report names no audio that makes sense.
    public init?(report: [UInt8]) {
        let decoder = JSONDecoder()
        decoder.keyDecodingStrategy = .convertFromSnakeCase
        guard let report = try? decoder.decode(Report.self, from: Data(report)),
            let stream = report.streams.first, let rate = Int(stream.sampleRate),
            (1...1 << 22).contains(rate),
            (1...64).contains(stream.channels),
            case let tick = stream.timeBase.split(separator: "/").compactMap({ UInt32($0) }), tick.count == 2,
            tick[1] > 0
        else { return nil }

        container = FFmpeg.container(named: report.format.formatName)
        codec = stream.codecName
        sampleRate = rate
        channels = stream.channels
        bitsPerSample = stream.bitsPerRawSample.flatMap { Int($0) } ?? 16
        configuration = Self.bytes(inDump: stream.extradata ?? "")
        samplesByITunes = report.format.tags?.values.first?.split(separator: " ").dropFirst(3).first
            .flatMap { Int($0, radix: 16) }
        samplesPerTick = Double(rate) * Double(tick[0]) / Double(tick[1])
        // Matroska has a length only for the whole file.
        let seconds = container == "matroska" ? report.format.duration.flatMap { Double($0) } : nil
        let ticksOfFile = seconds.flatMap { Int(exactly: ($0 * Double(tick[1]) / Double(tick[0])).rounded()) }
        ticks = stream.durationTs ?? ticksOfFile ?? 0
    }

    /// Its length by the headers. 0 if they do not say.
    var statedSamples: Int {
        // Opus counts the samples that its header says to skip.
        let skipped = codec == "opus" ? configuration.dropFirst(10).prefix(2) : []
        return max(samples(in: ticks) - skipped.reversed().reduce(0) { $0 << 8 | Int($1) }, 0)
    }

    public var isShortEnoughToList: Bool { statedSamples <= Self.listedSecondsLimit * sampleRate }

    /// Whether its packets tell its length to the sample, and its headers do not.
    public var needsListing: Bool {
        let hasPadding = ["mp3", "aac"].contains(codec) && ["mp3", "aac", "mp4"].contains(container)
        return isShortEnoughToList && (hasPadding || (container == "flac" && statedSamples == 0))
    }

    /// Whether its headers give no length, or only an estimate. Blocks.
    public func needsMeasuring(in file: OpenFile) throws(FileError) -> Bool {
        statedSamples == 0 ? true : try !AudioLayout(file: file).isLengthStated(container: container)
    }

    /// Whether FFmpeg lands on the very sample. In Vorbis and WMA, for two, it is off by hundreds.
    var seeksExactly: Bool {
        switch container {
        case "flac", "ape", "wv", "mp3", "mp4", "aac": true
        case "ogg": codec == "opus"
        case "wav", "aiff": codec.hasPrefix("pcm_")
        default: false
        }
    }

    func samples(in ticks: Int) -> Int {
        Int(min(max(Double(ticks) * samplesPerTick, 0), 0x1p40).rounded())
    }

    /// Each line is an offset, a colon, 41 columns of hexadecimal, and the same as text.
    private static func bytes(inDump dump: String) -> [UInt8] {
        let digits = dump.split(separator: "\n").flatMap {
            $0.dropFirst(9).prefix(41).compactMap(\.hexDigitValue)
        }
        return (0..<digits.count / 2).map { UInt8(digits[2 * $0] << 4 | digits[2 * $0 + 1]) }
    }
}

private struct Report: Decodable {
    struct Stream: Decodable {
        let codecName: String
        let sampleRate: String
        let channels: Int
        let bitsPerRawSample: String?
        let timeBase: String
        let durationTs: Int?
        let extradata: String?
    }

    struct Format: Decodable {
        let formatName: String
        let duration: String?
        let tags: [String: String]?
    }

    let streams: [Stream]
    let format: Format
}
