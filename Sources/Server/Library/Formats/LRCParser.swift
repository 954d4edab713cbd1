import EarshotAPI
import EarshotModel
import Foundation
import Text

/// Reads LRC, the karaoke formats of Chinese music apps that grew out of it, and plain text.
struct LRCParser {
    /// NetEase writes a credit as a line of JSON, and may wrap a whole file in one.
    private struct NetEaseLine: Decodable {
        struct Part: Decodable { let tx: String? }
        struct Whole: Decodable { let lyric: String? }

        let t: Milliseconds?
        let c: [Part]?
        let lrc: Whole?
    }

    private static let headerNames: Set<String> = [
        "#", "al", "album", "ar", "artist", "au", "by", "encoding", "hash", "id", "kana", "la", "lang",
        "language", "length", "ly", "ma", "mu", "offset", "pu", "qq", "re", "sign", "ti", "title", "tool",
        "total", "ve", "ver", "version",
    ]
    /// A line's start and length in milliseconds.
    private static let startAndLength = Pattern(#"^(\d{1,8}),\d{1,8}$"#)
    /// A word's time, or its start and length.
    private static let wordMark = Pattern(
        #"<\s*\d{1,3}[:：.]\d{1,3}(?:[.,:]\d{1,3}){0,2}\s*>|<-?\d{1,8},-?\d{1,8}(?:,-?\d{1,8})?>"#)
    /// These could be a part of the words, and so count only in a timed line. (1,000) never does.
    private static let timedLineMark = Pattern(
        #"""
        (?x) [\[{] \s* \d{1,3} [:：] \d{1,2} (?:[.,:]\d{1,3}){0,2} \s* [\]}]
        | \( \d{1,8} , (?!0\d) \d{1,8} (?:,\d{1,8})? \)
        | ^ (?: v\d{1,4}: | \[ tr (?::[\w-]{1,20})? \] )
        """#)
    /// LyricsX's lines of word times, furigana and romaji for the line before.
    private static let attachment = Pattern(#"^\[(?:tt|fu|ro)\]"#)
    private static let entities = ["&apos;": "'", "&#39;": "'", "&quot;": "\"", "&amp;": "&"]
    private static let entity = Pattern("&(?:apos|#39|quot|amp);")
    /// QQ Music wraps its lines in an attribute.
    private static let wrapped = Pattern(#"(?s)^\s*<\?xml.{0,500}?LyricContent="(.*)"\s*/>"#)
    private static let spaces = Pattern(" {2,}")

    private var timed: [Lyrics.Line] = []
    /// Every line, without its time.
    private var plain: [Lyrics.Line] = []
    private var untimedCount = 0
    private var startsWithTime = false
    private var credits: [Lyrics.Line] = []
    private var headers: [String: String] = [:]

    /// In the order of the text. All lines have times or none has.
    static func lyrics(in text: String) -> Lyrics {
        var parser = LRCParser()
        let inner = netEaseLine(text)?.lrc?.lyric ?? wrapped.firstMatch(in: text)?[1]
        for line in (inner ?? text).trimmedLines { parser.read(line) }

        // A positive offset makes the words come sooner.
        let offset = Milliseconds(parser.headers["offset"].flatMap { Int32($0) } ?? 0)
        let timed = (parser.credits + parser.timed).map {
            Lyrics.Line(start: max(($0.start ?? 0) - offset, 0), text: $0.text)
        }
        // Plain lyrics may say when a solo starts, and timed ones may have credits or a translation with no times.
        let timedCount = parser.timed.count { !$0.text.isEmpty }
        let hasTimes = parser.startsWithTime || 3 * timedCount > parser.untimedCount
        return Lyrics(
            lines: hasTimes ? timed : parser.plain, language: parser.headers["lang"] ?? parser.headers["la"])
    }

    private mutating func read(_ line: String) {
        if let json = Self.netEaseLine(line), let parts = json.c {
            let text = parts.compactMap(\.tx).joined()
            credits.append(Lyrics.Line(start: Milliseconds(Int32(clamping: json.t ?? 0)), text: text))
            plain.append(Lyrics.Line(start: nil, text: text))
            return
        }
        var rest = line[...]
        let starts = takeMarks(from: &rest)
        guard !Self.attachment.occurs(in: String(rest)) else { return }
        var words = String(rest).replacing(Self.wordMark, with: "")
        if !starts.isEmpty { words = words.replacing(Self.timedLineMark, with: "") }
        words =
            words.replacing(Self.entity) { Self.entities[$0[0]] ?? "" }.replacing(Self.spaces, with: " ")
            .tidied
        timed += starts.prefix(Lyrics.lineLimit - timed.count).map { Lyrics.Line(start: $0, text: words) }
        if starts.isEmpty, !words.isEmpty { untimedCount += 1 }
        if untimedCount == 0, !words.isEmpty { startsWithTime = true }
        if line.isEmpty || !words.isEmpty { plain.append(Lyrics.Line(start: nil, text: words)) }
    }

    /// Returns the times at the start of a line, and keeps the headers.
    private mutating func takeMarks(from rest: inout Substring) -> [Milliseconds] {
        var starts: [Milliseconds] = []
        while let (inside, after) = rest.bracketed(by: "[", "]") {
            let name = String(inside.prefix { $0 != ":" }).tidied.lowercased()
            if let start = inside.lyricsTime
                ?? Self.startAndLength.firstMatch(in: name).flatMap({ Milliseconds($0[1]) })
            {
                starts.append(start)
            } else if Self.headerNames.contains(name), let colon = inside.firstIndex(of: ":") {
                headers[name] = String(inside[colon...].dropFirst()).tidied
            } else {
                break
            }
            rest = after.drop(while: \.isWhitespace)
        }
        return starts
    }

    private static func netEaseLine(_ text: String) -> NetEaseLine? {
        text.first == "{" ? try? JSONDecoder().decode(NetEaseLine.self, from: Data(text.utf8)) : nil
    }
}

extension Substring {
    private static let bracketLengthLimit = 500

    fileprivate func bracketed(
        by open: Character, _ close: Character
    ) -> (inside: Substring, after: Substring)? {
        guard first == open, let end = prefix(Self.bracketLengthLimit).firstIndex(of: close) else {
            return nil
        }
        return (self[..<end].dropFirst(), self[end...].dropFirst())
    }

    /// 1:02, 01:02.5, 01:02,50, 01:02:50 or 1:01:02.500. NetEase adds -1 to the time of a credit.
    fileprivate var lyricsTime: Milliseconds? {
        let halves = dropLast(hasSuffix("-1") ? 2 : 0).filter { !$0.isWhitespace }.split(
            omittingEmptySubsequences: false
        ) { ".,".contains($0) }
        var units = halves[0].split(omittingEmptySubsequences: false) { ":：".contains($0) }
        let fraction = halves.count == 2 ? halves[1] : units.count == 3 ? units.removeLast() : "0"
        let numbers = units.compactMap { UInt16($0) }
        guard halves.count <= 2, (2...3).contains(units.count), numbers.count == units.count,
            let thousandths = UInt16((fraction + "000").prefix(3))
        else { return nil }
        return numbers.reduce(0) { $0 * 60 + Milliseconds($1) } * 1000 + Milliseconds(thousandths)
    }
}
