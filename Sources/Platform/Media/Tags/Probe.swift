import Cryptography
import SystemSupport

/// Asks FFmpeg about a file that TagLib 1.13 cannot read, or cannot be trusted on. Every call blocks.
struct Probe {
    /// Measuring a length takes a read of the whole file.
    static let waitLimit = Duration.seconds(5 * 60)

    /// A picture stream moves if it has this many frames within `slideSeconds`.
    private static let movingFrames = 3
    private static let slideSeconds = 10.0

    /// A header that states more than this is wrong.
    private static let millisecondLimit = 1000 * 3600 * 1000

    private let path: FilePath
    private let deadline: Deadline

    init(_ path: FilePath, by deadline: Deadline) {
        self.path = path
        self.deadline = deadline
    }

    /// `known` is what TagLib found. Its tags come first, because it keeps repeated values and legacy text.
    func audio(completing known: AudioFile) throws -> AudioFile {
        do {
            let layout = AudioLayout(file: try OpenFile(path))
            do {
                return try audio(in: layout, completing: known)
            } catch let fault as UnreadableFile where [.needsFFmpeg, .notAudio, .timedOut].contains(fault) {
                // A length that is only an estimate is better than no track.
                guard known.milliseconds > 0, try layout.container()?.rawValue == known.container else {
                    throw fault
                }
                return known
            }
        } catch let error as FileError {
            throw UnreadableFile.cannotOpen(error.code.description)
        }
    }

    /// Empty if the file has none.
    func picture() throws -> [UInt8] {
        try report().pictures.first.map(picture) ?? []
    }

    private func audio(in layout: AudioLayout, completing known: AudioFile) throws -> AudioFile {
        let report = try report()
        if report.pictures.contains(where: { !$0.isAttached }), try hasMovingPicture() {
            throw UnreadableFile.video
        }
        guard let stream = report.audio else { throw UnreadableFile.notAudio }
        guard !stream.isEncrypted else { throw UnreadableFile.locked }
        guard stream.codecName != nil else { throw UnreadableFile.unsupported }
        guard let sampleRate = stream.sampleRate.flatMap({ Int32($0) }).map(Int.init), sampleRate > 0 else {
            throw UnreadableFile.notAudio
        }

        // TagLib can take anything for an MP3, and its signature would then be of the wrong bytes.
        let isKnown = try [report.container, layout.container()?.rawValue].contains(known.container)
        var audio = isKnown ? known : AudioFile()
        audio.container = report.container
        audio.codec = stream.codec
        // FFmpeg gives DSD the rate of its bytes.
        audio.sampleRate = stream.codec == "dsd" ? 8 * sampleRate : sampleRate
        audio.channels = stream.channels ?? 0
        audio.bitDepth = stream.bitDepth
        let stated = try statedMilliseconds(in: layout, by: report)
        audio.milliseconds = try stated ?? measuredMilliseconds()
        let audioBytes = try layout.file.stamp.size - layout.endOfID3()
        let statedRate = stated == nil ? nil : stream.bitRate.flatMap { Int32($0) }.map(Int.init)
        audio.kilobitsPerSecond =
            statedRate.map { $0 / 1000 } ?? Self.meanRate(of: audioBytes, in: audio.milliseconds)

        if audio.mayBeCompressedDTS, try content(atSecond: audio.milliseconds / 2000) == .dts {
            audio.codec = "dts"
            audio.bitDepth = 0
        }

        audio.tags = known.tags
        // FFmpeg's reading of a tag that TagLib has read adds only other names for the same values.
        if audio.tags.bytes.isEmpty || !isKnown { audio.tags.fillGaps(from: report.tags) }
        audio.pictureName = try known.pictureName ?? report.pictures.first.flatMap(pictureName)
        if audio.audioName == nil {
            try AudioSampler(file: layout.file, container: audio.container).sign(&audio)
        }
        return audio
    }

    private func report() throws -> ProbeReport {
        guard let report = ProbeReport(json: try run("ffprobe", ProbeReport.options)) else {
            throw UnreadableFile.notAudio
        }
        return report
    }

    private func statedMilliseconds(in layout: AudioLayout, by report: ProbeReport) throws -> Int? {
        guard try layout.isLengthStated(container: report.container) else { return nil }
        let exact = report.container == "dsf" ? try layout.secondsOfDSF() : nil
        let seconds = exact ?? (report.audio?.duration ?? report.format.duration).flatMap { Double($0) }
        return seconds.flatMap { Int(exactly: ($0 * 1000).rounded()) }.flatMap {
            (1...Self.millisecondLimit).contains($0) ? $0 : nil
        }
    }

    private func measuredMilliseconds() throws -> Int {
        let length = try explainingFailure { try FFmpeg.measureMicroseconds(of: path, by: deadline) / 1000 }
        guard length <= Self.millisecondLimit else { throw UnreadableFile.notAudio }
        return length
    }

    private func content(atSecond second: Int) throws -> PCMContent {
        try explainingFailure {
            let decoding = try FFmpeg.conversion(
                of: path, with: ["-ss", "\(second)"], ["-t", "0.1", "-f", "s16le", "pipe:1"])
            return PCMContent(of: try decoding.run(by: deadline, outputLimit: 1 << 20))
        }
    }

    private static func meanRate(of bytes: Int64, in milliseconds: Int) -> Int {
        milliseconds > 0 ? Int(max(bytes, 0) * 8) / milliseconds : 0
    }

    /// A converter turns a cover into a video of one frame, and an audiobook may have a picture for each chapter.
    private func hasMovingPicture() throws -> Bool {
        let options: [FilePath] = [
            "-select_streams", "V:0", "-read_intervals", "%+#\(Self.movingFrames)", "-of", "csv=p=0",
            "-show_entries", "packet=pts_time",
        ]
        let lines = String(decoding: try run("ffprobe", options), as: UTF8.self).split(separator: "\n")
        let times = lines.map { Double($0.prefix { $0 != "," }) ?? 0 }
        return times.count >= Self.movingFrames && (times.max() ?? 0) - (times.min() ?? 0) < Self.slideSeconds
    }

    /// A damaged picture is no reason to leave the music out.
    private func pictureName(of stream: ProbeReport.Stream) throws -> String? {
        do {
            let bytes = try picture(in: stream)
            return bytes.isEmpty ? nil : Digest.name(of: bytes)
        } catch UnreadableFile.notAudio {
            return nil
        }
    }

    private func picture(in stream: ProbeReport.Stream) throws -> [UInt8] {
        let first: [FilePath] = ["-nostdin", "-map", "0:v:0", "-frames:v", "1", "-c:v"]
        return try run("ffmpeg", first + [stream.isAttached ? "copy" : "png", "-f", "image2pipe", "pipe:1"])
    }

    private func run(_ program: FilePath, _ options: [FilePath]) throws -> [UInt8] {
        try explainingFailure {
            try FFmpeg.command(program, reading: path, options).run(
                by: deadline, outputLimit: Thumbnailer.byteLimit)
        }
    }

    private func explainingFailure<Value>(_ work: () throws -> Value) throws -> Value {
        do {
            return try work()
        } catch let error as ProcessError {
            switch error {
            case .cannotStart(_, .notFound): throw UnreadableFile.needsFFmpeg
            case .cannotStart: throw error
            case .timedOut: throw UnreadableFile.timedOut
            case .ended, .tooMuchOutput: throw UnreadableFile.notAudio
            }
        }
    }
}
