import Documents
import EarshotAPI
import EarshotModel
import Text

/// A script as a person types one: lines of `Name: words` or `名字：话`, with `# Headings` for chapters.
struct TypedScript: Equatable, Sendable {
    static let speakerLimit = 4
    static let lineLimit = 3000
    /// Three hours.
    static let lengthLimit: Milliseconds = 3 * 3_600_000

    private(set) var title: String?
    private(set) var speakers: [String] = []
    private(set) var sections: [ScriptSection] = []

    /// A line with no name goes on with the one before it. Throws an `APIError` that names the line at fault.
    init(_ text: String) throws(APIError) {
        var heading: String?
        for (number, line) in zip(1..., text.trimmedLines)
        where line.contains(where: { $0.isLetter || $0.isNumber }) {
            if let marked = Self.heading.firstMatch(in: line) {
                if sections.isEmpty { title = title ?? marked[1].flattened }
                heading = marked[1].flattened
            } else if let turn = Self.turn(in: line) {
                if heading != nil || sections.isEmpty { startSection(titled: heading ?? title ?? "") }
                heading = nil
                let speaker = try speaker(named: turn.name, onLine: number)
                sections[sections.count - 1].lines.append(ScriptLine(speaker: speaker, text: turn.words))
            } else if let last = sections.last?.lines.indices.last, heading == nil {
                let words = [sections[sections.count - 1].lines[last].text, line.flattened]
                sections[sections.count - 1].lines[last].text = words.joinedAsProse()
            } else if sections.isEmpty, title == nil {
                title = line.flattened
            } else {
                throw APIError(.scriptLineHasNoSpeaker(line: number))
            }
            guard sections.last?.lines.last?.text.count ?? 0 <= ScriptLine.lengthLimit else {
                throw APIError(.scriptLineTooLong(line: number, limit: ScriptLine.lengthLimit))
            }
        }
        for place in sections.indices { sections[place].lines.removeAll(where: \.text.isEmpty) }
        sections.removeAll(where: \.lines.isEmpty)
        guard !sections.isEmpty else {
            throw APIError(.scriptEmpty)
        }
        try Self.checkSize(of: sections)
    }

    /// The limits of any script, typed or edited.
    static func checkSize(of sections: [ScriptSection]) throws(APIError) {
        let lines = sections.flatMap(\.lines)
        guard sections.count <= Outline.sectionLimit, lines.count <= lineLimit,
            SpeakingRate.time(toSay: lines) <= lengthLimit
        else {
            throw APIError(.scriptTooLong(sections: Outline.sectionLimit, lines: lineLimit))
        }
    }

    /// A name has at most three words, which tells it from a sentence with a colon in it.
    static func turn(in line: String) -> (name: String, words: String)? {
        guard let match = named.firstMatch(in: line), case let name = match[1].flattened,
            name.split(separator: " ").count <= 3,
            name.count <= (name.contains(.han) ? 8 : Host.nameLengthLimit)
        else { return nil }
        return (name, match[2].flattened)
    }

    private static let heading = Pattern(#"^#{1,6} *(\S.{0,199})"#)
    private static let named = Pattern(
        #"^(?:[-*] )?[*_【\["]{0,2}(\p{L}[\p{L}\p{M}\d .'’·-]{0,40}?)[*_】\]"]{0,2}\s*(?:[(（][^()（）]{1,30}[)）])?\s*"#
            + #"(?:：|:(?!//)(?!(?<=\d:)\d\d))(?:\*\*|__)?(.*)$"#)

    private mutating func startSection(titled title: String) {
        sections.append(
            ScriptSection(id: SectionID(rawValue: "s\(sections.count + 1)"), role: .body, title: title))
    }

    private mutating func speaker(named name: String, onLine number: Int) throws(APIError) -> Int {
        if let known = speakers.firstIndex(where: { $0.nameKey == name.nameKey }) { return known }
        guard speakers.count < Self.speakerLimit else {
            throw APIError(
                .tooManySpeakers(line: number, name: name, speakers: speakers, limit: Self.speakerLimit))
        }
        speakers.append(name)
        return speakers.count - 1
    }
}
