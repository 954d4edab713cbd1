import Cryptography
import Foundation
import SystemSupport

/// Reads the formats that TagLib 1.13 lacks, through FFmpeg. Every call blocks.
enum Probe {
    static let extensions: Set = ["dsf", "dff", "aac"]

    /// TagLib's names for the tags that FFmpeg calls something else.
    private static let tagNames = [
        "ALBUM_ARTIST": "ALBUMARTIST", "TRACK": "TRACKNUMBER", "DISC": "DISCNUMBER",
        "ARTIST-SORT": "ARTISTSORT", "ALBUM-SORT": "ALBUMSORT", "TITLE-SORT": "TITLESORT",
        "TSO2": "ALBUMARTISTSORT", "TCMP": "COMPILATION", "MUSICBRAINZ ALBUM ID": "MUSICBRAINZ_ALBUMID",
        "MUSICBRAINZ ARTIST ID": "MUSICBRAINZ_ARTISTID",
        "MUSICBRAINZ ALBUM ARTIST ID": "MUSICBRAINZ_ALBUMARTISTID",
    ]

    static func audio(in path: FilePath, by deadline: Deadline) throws -> AudioFile {
        let options: [FilePath] = ["-of", "json", "-show_format", "-show_streams"]
        let output = try run("ffprobe", on: path, options, by: deadline)
        let decoder = JSONDecoder()
        decoder.keyDecodingStrategy = .convertFromSnakeCase
        guard let report = try? decoder.decode(Report.self, from: Data(output)),
            let stream = report.streams.first(where: { $0.codecType == "audio" }),
            let sampleRate = stream.sampleRate.flatMap({ Int($0) }), sampleRate > 0
        else { throw UnreadableFile.notAudio }

        var tags = Tags()
        for (name, value) in (report.format.tags ?? [:]).sorted(by: <) {
            tags.append(tagNames[name.uppercased()] ?? name.uppercased(), value)
        }
        let hasPicture = report.streams.contains { $0.codecType == "video" }
        let exact = report.format.formatName == "dsf" ? try secondsOfDSF(at: path) : nil
        let seconds = exact ?? report.format.duration.flatMap { Double($0) } ?? 0
        var audio = AudioFile(
            container: report.format.formatName, codec: stream.codecName ?? "",
            milliseconds: Int(exactly: (seconds * 1000).rounded()) ?? 0,
            kilobitsPerSecond: (stream.bitRate.flatMap { Int($0) } ?? 0) / 1000, sampleRate: sampleRate,
            channels: stream.channels ?? 0,
            pictureName: hasPicture ? Digest.name(of: try picture(in: path, by: deadline)) : nil, tags: tags)
        do {
            try AudioSampler(file: OpenFile(path), container: audio.container).sign(&audio)
        } catch {
            throw UnreadableFile.cannotOpen(error.code.description)
        }
        return audio
    }

    static func picture(in path: FilePath, by deadline: Deadline) throws -> [UInt8] {
        let options: [FilePath] = ["-nostdin", "-map", "0:v:0", "-c", "copy", "-f", "image2pipe", "pipe:1"]
        return try run("ffmpeg", on: path, options, by: deadline)
    }

    /// From the header's count of samples. FFmpeg goes by the file's size, and so counts the tags as sound.
    private static func secondsOfDSF(at path: FilePath) throws -> Double? {
        let header = try OpenFile(path).read(upTo: 72, at: 0)
        guard header.count == 72 else { return nil }
        func number(_ bytes: Range<Int>) -> Double {
            header[bytes].reversed().reduce(0) { $0 * 256 + Double($1) }
        }
        let rate = number(56..<60)
        let samples = number(64..<72)
        return rate > 0 && samples > 0 ? samples / rate : nil
    }

    private static func run(
        _ program: FilePath, on path: FilePath, _ options: [FilePath], by deadline: Deadline
    ) throws -> [UInt8] {
        do {
            return try FFmpeg.command(program, reading: path, options)
                .run(by: deadline, outputLimit: Thumbnailer.byteLimit)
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

/// The part of ffprobe's JSON that is used.
private struct Report: Decodable {
    struct Stream: Decodable {
        let codecType: String?
        let codecName: String?
        let sampleRate: String?
        let bitRate: String?
        let channels: Int?
    }

    struct Format: Decodable {
        let formatName: String
        let duration: String?
        let tags: [String: String]?
    }

    let streams: [Stream]
    let format: Format
}
