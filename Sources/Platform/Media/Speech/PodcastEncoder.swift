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
        let coverFile = recording.parent / "cover.jpg"
        let notesFile = recording.parent / "notes.txt"
        try coverFile.write(cover)
        try notesFile.write(Array(notes.utf8))
        let gain = try gain(for: recording, by: deadline) + Self.encodingLoss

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
            "-af", FilePath(Self.filter(gain: gain)), "-c:a", "libmp3lame", "-b:a", "64k", "-f", "mp3",
        ]
        let options = inputs + contents + sound + ["-v", "error", "-y", FFmpeg.url(of: output)]
        try Self.command(reading: recording, options).run(by: deadline, outputLimit: 0)
    }

    /// The limiter takes back some of each step, so it may take a few.
    private func gain(for recording: FilePath, by deadline: Deadline) throws -> Double {
        var gain = 4.0
        for _ in 0..<Self.measurementLimit {
            let shortfall =
                Self.loudness - (try measure(recording, gain: gain, by: deadline) ?? Self.loudness)
            gain += shortfall
            if abs(shortfall) < Self.tolerance { break }
        }
        return gain
    }

    /// `nil` for a recording that is too short to have a loudness.
    private func measure(_ recording: FilePath, gain: Double, by deadline: Deadline) throws -> Double? {
        let filter = FilePath(Self.filter(gain: gain) + ",ebur128=framelog=verbose")
        var command = Self.command(reading: recording, ["-af", filter, "-f", "null", "-"])
        command.joinsErrorsToOutput = true
        let report = String(decoding: try command.run(by: deadline, outputLimit: 1 << 20), as: UTF8.self)
        let words = report.split(whereSeparator: \.isWhitespace)
        let loudness = words.lastIndex(of: "I:").flatMap { words.dropFirst($0 + 1).first }.flatMap {
            Double($0)
        }
        return loudness.flatMap { $0 > -70 ? $0 : nil }
    }

    private static func filter(gain: Double) -> String {
        "aresample=44100,aformat=flt,volume=\(gain)dB,alimiter=limit=0.68:level=false:latency=true"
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
