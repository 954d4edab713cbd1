import Documents
import EarshotAPI
import EarshotModel
import Foundation
import Text

/// Reads the transcripts and chapters that feeds link to.
enum TranscriptFile {
    static let byteLimit = 8 << 20
    private static let lineLimit = 10_000
    /// Captions and single words are joined until a sentence ends past the first length, or they reach the second.
    private static let lineLengths = (usual: 80, longest: 500)

    private static let label = Pattern(
        #"^(\p{Lu}[\p{L}\d.'-]{0,20}(?: [\p{Lu}\d][\p{L}\d.'-]{0,20}){0,2}|\p{Han}{1,6})(?::\s+|：\s*)(.+)$"#)

    /// JSON, WebVTT and SRT have exact times. Those of HTML and plain text are estimated from `duration`.
    static func lines(in bytes: [UInt8], duration: Milliseconds?) -> [TranscriptLine] {
        let text = String(document: bytes)
        if text.first(where: { !$0.isWhitespace }) == "{" { return joined(segments(in: text)) }
        let cues = cues(in: text)
        return cues.isEmpty ? estimated(text, over: duration ?? 0) : joined(cues)
    }

    static func chapters(in bytes: [UInt8]) -> [Chapter] {
        struct File: Decodable {
            struct Mark: Decodable {
                let startTime: Double?
                let title: String?
                /// False for one that only changes the picture.
                let toc: Bool?
            }
            let chapters: [Mark]
        }
        let marks =
            (try? JSONDecoder().decode(File.self, from: Data(String(document: bytes).utf8)))?.chapters ?? []
        return marks.filter { $0.toc != false }.prefix(ParsedFeed.chapterLimit).compactMap { mark in
            mark.startTime.flatMap(Milliseconds.init(seconds:)).map {
                Chapter(title: mark.title?.asName ?? "…", start: $0)
            }
        }
    }

    private static func segments(in text: String) -> [TranscriptLine] {
        struct File: Decodable {
            struct Segment: Decodable {
                let speaker: String?
                let startTime: Double?
                let endTime: Double?
                let body: String?
            }
            let segments: [Segment]
        }
        return ((try? JSONDecoder().decode(File.self, from: Data(text.utf8)))?.segments ?? []).map {
            segment in
            let start = segment.startTime.flatMap(Milliseconds.init(seconds:))
            return TranscriptLine(
                speaker: segment.speaker?.asName ?? "", text: segment.body?.flattened ?? "",
                start: start ?? 0,
                end: segment.endTime.flatMap(Milliseconds.init(seconds:)) ?? start ?? 0, isExact: start != nil
            )
        }
    }

    private static func cues(in text: String) -> [TranscriptLine] {
        SubtitleCue.all(in: text).map { cue in
            let prose = cue.lines.joinedAsProse().flattened
            let (speaker, words) = cue.speaker.map { ($0, prose) } ?? turn(in: prose)
            return TranscriptLine(
                speaker: speaker, text: words, start: cue.start, end: cue.end, isExact: true)
        }
    }

    private static func estimated(_ text: String, over duration: Milliseconds) -> [TranscriptLine] {
        // A page is read in parts, so that no tag can be long enough to hold the parser up.
        let parts = text.trimmedLines.chunked(toLength: ShowNotes.lengthLimit)
        let paragraphs = parts.flatMap { ShowNotes(markup: $0).lines }.prefix(lineLimit)
        let total = Milliseconds(max(paragraphs.reduce(0) { $0 + $1.utf8.count }, 1))
        var done: Milliseconds = 0
        return paragraphs.map { paragraph in
            let start = duration * done / total
            let (speaker, words) = turn(in: paragraph)
            done += Milliseconds(paragraph.utf8.count)
            return TranscriptLine(
                speaker: speaker, text: words, start: start, end: duration * done / total, isExact: false)
        }
    }

    private static func turn(in text: String) -> (speaker: String, words: String) {
        label.firstMatch(in: text).map { ($0[1], $0[2]) } ?? ("", text)
    }

    /// A piece that names no speaker goes on with the last.
    private static func joined(_ pieces: [TranscriptLine]) -> [TranscriptLine] {
        var lines: [TranscriptLine] = []
        for var piece in pieces.sorted(by: { $0.start < $1.start })
        where !piece.text.isEmpty && lines.count <= lineLimit {
            if piece.speaker.isEmpty { piece.speaker = lines.last?.speaker ?? "" }
            guard let last = lines.last, last.speaker == piece.speaker, last.isExact == piece.isExact,
                !isComplete(last.text)
            else {
                lines.append(piece)
                continue
            }
            lines[lines.count - 1].text = [last.text, piece.text].joinedAsProse()
            lines[lines.count - 1].end = max(last.end, piece.end)
        }
        return Array(lines.prefix(lineLimit))
    }

    private static func isComplete(_ text: String) -> Bool {
        let endsSentence = text.last.map(".?!。？！".contains) ?? false
        return text.utf8.count >= (endsSentence ? lineLengths.usual : lineLengths.longest)
    }
}

extension [String] {
    /// The lines, joined into texts of at most that many Unicode scalars. A longer line is cut.
    fileprivate func chunked(toLength limit: Int) -> [String] {
        var texts: [String] = []
        var room = 0
        for line in self {
            var rest = Substring(line).unicodeScalars
            repeat {
                let part = rest.prefix(limit - 1)
                if part.count >= room {
                    texts.append("")
                    room = limit
                }
                texts[texts.count - 1] += String(part) + "\n"
                room -= part.count + 1
                rest = rest[part.endIndex...]
            } while !rest.isEmpty
        }
        return texts
    }
}
