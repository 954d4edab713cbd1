import Foundation
import SystemSupport

/// Turns a recording of speech into a podcast's MP3: at the usual loudness, with tags, chapters and a cover.
///
/// Nothing here moves a sample, so a time in the recording is the same time in the MP3.
public struct PodcastEncoder: Sendable {
    /// In LUFS.
    public static let loudness = -16.0

    private static let tolerance = 0.3
    private static let measurementLimit = 4
    /// What LAME takes off at this bit rate.
    private static let encodingLoss = 0.45
    /// The limiter's ceiling in dBFS. It leaves room for the peaks that encoding adds, which is nearly always enough.
    private static let usualCeiling = -3.35
    /// In dBTP. Above this, a player may clip.
    private static let highestPeak = -0.2
    private static let encodingLimit = 4

    /// FFmpeg's names, such as `title` and `artist`.
    public var tags: [String: String] = [:]
    /// In milliseconds.
    public var chapters: [(title: String, span: Range<Int64>)] = []
    /// A JPEG.
    public var cover: [UInt8]

    public init(cover: [UInt8]) {
        self.cover = cover
    }

    /// `recording` holds the bytes of `Utterance`s. The working files go beside it. Blocks.
    public func encode(_ recording: FilePath, to output: FilePath, by deadline: Deadline) throws {
        var ceiling = Self.usualCeiling
        for _ in 0..<Self.encodingLimit {
            let gain = try gain(for: recording, ceiling: ceiling, by: deadline) + Self.encodingLoss
            try encode(
                recording, to: output, through: Self.filter(gain: gain, ceiling: ceiling), by: deadline)
            guard let peak = try truePeak(of: output, by: deadline), peak > Self.highestPeak else { return }
            ceiling -= peak + 1
        }
    }

    private func encode(
        _ recording: FilePath, to output: FilePath, through filter: String, by deadline: Deadline
    ) throws {
        let coverFile = recording.parent / "cover.jpg"
        let notesFile = recording.parent / "notes.txt"
        try coverFile.write(cover)
        try notesFile.write(Array(notes.utf8))

        let inputs: [FilePath] = [
            "-f", "ffmetadata", "-i", FFmpeg.url(of: notesFile), "-f", "jpeg_pipe", "-i",
            FFmpeg.url(of: coverFile),
        ]
        let contents: [FilePath] = [
            "-map", "0:a", "-map", "2:v", "-map_metadata", "1", "-map_chapters", "1", "-c:v", "copy",
            "-metadata:s:v", "comment=Cover (front)", "-id3v2_version", "3",
        ]
        // Only at a constant rate does every player seek to the time that it is asked for.
        let sound: [FilePath] = [
            "-af", FilePath(filter), "-c:a", "libmp3lame", "-b:a", "64k", "-f", "mp3",
        ]
        let options = inputs + contents + sound + ["-v", "error", "-y", FFmpeg.url(of: output)]
        try Self.command(reading: recording, options).run(by: deadline, outputLimit: 0)
    }

    /// The limiter takes back some of each step, so it may take a few.
    private func gain(for recording: FilePath, ceiling: Double, by deadline: Deadline) throws -> Double {
        var gain = 4.0
        for _ in 0..<Self.measurementLimit {
            let filter = Self.filter(gain: gain, ceiling: ceiling)
            let measured = try loudness(of: recording, through: filter, by: deadline)
            let shortfall = Self.loudness - (measured ?? Self.loudness)
            gain += shortfall
            if abs(shortfall) < Self.tolerance { break }
        }
        return gain
    }

    /// `nil` for a recording that is too short to have a loudness.
    private func loudness(
        of recording: FilePath, through filter: String, by deadline: Deadline
    ) throws -> Double? {
        let options: [FilePath] = ["-af", "\(filter),ebur128=framelog=verbose", "-f", "null", "-"]
        let loudness = try Self.figure("I:", from: Self.command(reading: recording, options), by: deadline)
        return loudness.flatMap { $0 > -70 ? $0 : nil }
    }

    private func truePeak(of mp3: FilePath, by deadline: Deadline) throws -> Double? {
        let options: [FilePath] = [
            "-nostdin", "-hide_banner", "-nostats", "-f", "mp3", "-i", FFmpeg.url(of: mp3), "-vn",
            "-af", "ebur128=framelog=verbose:peak=true", "-f", "null", "-",
        ]
        return try Self.figure("Peak:", from: Command("ffmpeg", options), by: deadline)
    }

    /// The number after `label` in the summary that the `ebur128` filter prints last.
    private static func figure(
        _ label: Substring, from command: Command, by deadline: Deadline
    ) throws -> Double? {
        var command = command
        command.joinsErrorsToOutput = true
        let report = String(decoding: try command.run(by: deadline, outputLimit: 1 << 20), as: UTF8.self)
        let words = report.split(whereSeparator: \.isWhitespace)
        guard let place = words.lastIndex(of: label) else { return nil }
        return words.dropFirst(place + 1).first.flatMap { Double($0) }
    }

    private static func filter(gain: Double, ceiling: Double) -> String {
        // The limiter takes nothing lower.
        let limit = max(pow(10, ceiling / 20), 0.0625)
        return "aresample=44100,aformat=flt,volume=\(gain)dB,alimiter=limit=\(limit):level=false:latency=true"
    }

    private static func command(reading recording: FilePath, _ options: [FilePath]) -> Command {
        let input: [FilePath] = [
            "-nostdin", "-hide_banner", "-nostats", "-f", "s16le", "-ar", "\(Utterance.rate)", "-ac", "1",
            "-i", FFmpeg.url(of: recording),
        ]
        return Command("ffmpeg", input + options)
    }

    /// The tags and chapters in FFmpeg's own format.
    private var notes: String {
        func escaped(_ text: String) -> String {
            text.unicodeScalars.map { "=;#\\\n\r".unicodeScalars.contains($0) ? "\\\($0)" : String($0) }
                .joined()
                // FFmpeg would join the next line to one that ends in a backslash, even an escaped one.
                + (text.hasSuffix("\\") ? " " : "")
        }
        let fields = tags.sorted { $0.key < $1.key }.map { "\($0.key)=\(escaped($0.value))" }
        let marks = chapters.map { title, span in
            "[CHAPTER]\nTIMEBASE=1/1000\nSTART=\(span.lowerBound)\nEND=\(span.upperBound)\ntitle=\(escaped(title))"
        }
        return ([";FFMETADATA1"] + fields + marks).joined(separator: "\n") + "\n"
    }
}
