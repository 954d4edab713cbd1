import EarshotAPI
import EarshotModel
import Foundation

/// The Podcasting 2.0 formats, which other podcast apps read.
extension Transcript {
    /// The lines, as `application/json`.
    public func podcastingJSON() throws -> [UInt8] {
        let segments = lines.map {
            Segment(speaker: $0.speaker, startTime: $0.start.seconds, endTime: $0.end.seconds, body: $0.text)
        }
        return try Self.encode(SegmentFile(segments: segments))
    }

    /// The chapters, as `application/json+chapters`.
    public func chaptersJSON() throws -> [UInt8] {
        let marks = chapters.map { Mark(startTime: $0.start.seconds, title: $0.title) }
        return try Self.encode(ChapterFile(chapters: marks))
    }

    private static func encode(_ file: some Encodable) throws -> [UInt8] {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        return Array(try encoder.encode(file))
    }
}

private struct SegmentFile: Encodable {
    let version = "1.0.0"
    let segments: [Segment]
}

private struct Segment: Encodable {
    let speaker: String
    let startTime: Double
    let endTime: Double
    let body: String
}

private struct ChapterFile: Encodable {
    let version = "1.2.0"
    let chapters: [Mark]
}

private struct Mark: Encodable {
    let startTime: Double
    let title: String
}

extension Milliseconds {
    fileprivate var seconds: Double { Double(self) / 1000 }
}
