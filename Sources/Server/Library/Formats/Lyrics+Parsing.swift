import Documents
import EarshotAPI
import EarshotModel
import Text

extension Lyrics {
    /// Lines past this many are left out. One line of a file can repeat itself at any number of times.
    static let lineLimit = 5000
    static let lineLengthLimit = 1000

    /// Reads LRC and its karaoke variants, TTML, SRT, WebVTT or plain text. Returns `nil` if there are no words.
    public init?(parsing text: String) {
        let read = Self.ttml(text) ?? Self.subtitles(text) ?? LRCParser.lyrics(in: text)
        let isTimed = read.lines.contains { $0.start != nil && !$0.text.isEmpty }
        let lines =
            isTimed
            ? read.lines.filter { $0.start != nil }.sorted { $0.start ?? 0 < $1.start ?? 0 }
            : Self.withSingleBreaks(read.lines.filter { $0.start == nil })
        guard !lines.isEmpty else { return nil }
        let kept = lines.prefix(Self.lineLimit).map {
            Line(start: $0.start, text: String($0.text.unicodeScalars.prefix(Self.lineLengthLimit)).tidied)
        }
        self.init(lines: kept, language: read.language)
    }

    private static func subtitles(_ text: String) -> Lyrics? {
        let lines = SubtitleCue.all(in: text).flatMap { cue in
            cue.lines.map { Line(start: cue.start, text: $0) }
        }
        return lines.isEmpty ? nil : Lyrics(lines: lines, language: nil)
    }

    /// With one empty line between verses, and none before or after them.
    private static func withSingleBreaks(_ lines: [Line]) -> [Line] {
        let gap = Line(start: nil, text: "")
        return Array(lines.split(separator: gap).joined(separator: [gap]))
    }
}
