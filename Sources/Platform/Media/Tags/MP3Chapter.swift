import Foundation
import SystemSupport

/// A chapter in the ID3 tag of an MP3.
public struct MP3Chapter: Sendable {
    private struct Report: Decodable {
        struct Chapter: Decodable {
            let startTime: String
            let tags: [String: String]?
        }

        let chapters: [Chapter]
    }

    /// A tag is large if each chapter has a picture.
    private static let tagByteLimit = 32 << 20
    /// FFmpeg wants a little of the audio too.
    private static let audioBytes = 32 * 1024

    public let title: String?
    /// In milliseconds.
    public let start: Int64

    /// How much of the file `all` needs, as far as its first bytes tell.
    public static func bytesNeeded(after head: [UInt8]) -> Int {
        guard let header = ID3Header(head), header.tagLength <= tagByteLimit else { return ID3Header.length }
        return header.tagLength + audioBytes
    }

    /// Blocks.
    public static func all(in head: [UInt8]) throws -> [MP3Chapter] {
        guard ID3Header(head) != nil, head.offset(of: "CHAP") != nil else { return [] }
        let report = try OpenFile.lend(head) { path in
            try FFmpeg.command(
                "ffprobe", reading: path, with: ["-f", "mp3"], ["-of", "json", "-show_chapters"]
            )
            .run(by: Deadline(after: .seconds(30)), outputLimit: 4 << 20)
        }
        let decoder = JSONDecoder()
        decoder.keyDecodingStrategy = .convertFromSnakeCase
        return try decoder.decode(Report.self, from: Data(report)).chapters.compactMap { chapter in
            Double(chapter.startTime).flatMap { Int64(exactly: ($0 * 1000).rounded()) }.map {
                MP3Chapter(title: chapter.tags?["title"], start: $0)
            }
        }
    }
}
