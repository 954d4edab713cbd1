import Text

/// One caption of an SRT or a WebVTT file. Its times are in milliseconds.
public struct SubtitleCue: Sendable {
    private static let timing = Pattern(#"^([\d:.,]+)\s*-->\s*([\d:.,]+)"#)
    private static let voice = Pattern(#"<v(?:\.\S{1,40})?\s+([^>]{1,60})>"#)
    private static let tag = Pattern(#"</?[\w.:]{1,40}(?:\s[^<>]{0,100})?>|\{\\an?\d{1,2}\}"#)
    private static let entities = [("&lt;", "<"), ("&gt;", ">"), ("&nbsp;", " "), ("&amp;", "&")]

    public let start: Int64
    public let end: Int64
    /// If a voice tag names one.
    public let speaker: String?
    /// Without their tags.
    public let lines: [String]

    /// Empty if the text is in neither format.
    public static func all(in text: String) -> [SubtitleCue] {
        guard text.holds("-->") else { return [] }
        return text.trimmedLines.split(separator: "").compactMap(SubtitleCue.init)
    }

    private init?(block: ArraySlice<String>) {
        guard let place = block.firstIndex(where: { $0.holds("-->") }),
            let times = Self.timing.firstMatch(in: block[place]),
            let start = Int64(clockTime: times[1]), let end = Int64(clockTime: times[2])
        else { return nil }
        let marked = block[(place + 1)...]
        self.start = start
        self.end = max(start, end)
        speaker = marked.lazy.compactMap(Self.voice.firstMatch).first?[1].flattened
        lines = marked.map { line in
            Self.entities.reduce(line.replacing(Self.tag, with: "")) { $0.replacing($1.0, with: $1.1) }
                .flattened
        }
    }
}
