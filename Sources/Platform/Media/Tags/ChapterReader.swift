import Foundation
import SystemSupport

/// Reads the chapters that an audio file has in it, as an `.m4b` does.
public enum ChapterReader {
    public struct Chapter: Equatable, Sendable {
        public let title: String?
        /// In milliseconds.
        public let start: Int64
    }

    private struct Report: Decodable {
        struct Chapter: Decodable {
            let startTime: String
            let tags: [String: String]?
        }

        let chapters: [Chapter]
    }

    private static let timeLimit = Duration.seconds(30)
    private static let outputLimit = 8 << 20

    /// In order. Blocks.
    public static func chapters(in path: FilePath) throws -> [Chapter] {
        let command = try FFmpeg.command("ffprobe", reading: path, ["-of", "json", "-show_chapters"])
        let decoder = JSONDecoder()
        decoder.keyDecodingStrategy = .convertFromSnakeCase
        // A title in a legacy encoding is not valid in JSON.
        let json = try command.run(by: Deadline(after: timeLimit), outputLimit: outputLimit)
        let text = String(decoding: json, as: UTF8.self)
        return try decoder.decode(Report.self, from: Data(text.utf8)).chapters.compactMap { chapter in
            let start = Double(chapter.startTime).flatMap { Int64(exactly: ($0 * 1000).rounded()) }
            return start.map { Chapter(title: chapter.tags?["title"], start: max($0, 0)) }
        }
        .sorted { $0.start < $1.start }
    }
}
