import EarshotModel

/// What is said in an episode, by whom and when, and what it rests on.
public struct Transcript: Codable, Equatable, Sendable {
    public var lines: [TranscriptLine]
    public var chapters: [Chapter]
    /// The show notes' list.
    public var sources: [SourceNote]
    /// Only those that a line cites.
    public var passages: [Passage]

    public init(lines: [TranscriptLine], chapters: [Chapter], sources: [SourceNote], passages: [Passage]) {
        self.lines = lines
        self.chapters = chapters
        self.sources = sources
        self.passages = passages
    }
}

/// One speaker's turn.
public struct TranscriptLine: Codable, Equatable, Sendable {
    public var speaker: String
    public var text: String
    public var start: Milliseconds
    public var end: Milliseconds
    /// Whether the times were measured. Estimated ones are no place to seek to.
    public var isExact: Bool
    /// What it rests on. Empty for a line that claims nothing.
    public var passages: [PassageID]
    /// Set if it was approved although the sources do not bear it out.
    public var doubt: Doubt?

    public init(
        speaker: String, text: String, start: Milliseconds, end: Milliseconds, isExact: Bool,
        passages: [PassageID] = [], doubt: Doubt? = nil
    ) {
        self.speaker = speaker
        self.text = text
        self.start = start
        self.end = end
        self.isExact = isExact
        self.passages = passages
        self.doubt = doubt
    }
}

/// A titled stretch of an episode, which lasts until the next one starts.
public struct Chapter: Codable, Equatable, Sendable {
    public var title: String
    public var start: Milliseconds

    public init(title: String, start: Milliseconds) {
        self.title = title
        self.start = start
    }
}

/// A document that an episode was made from.
public struct SourceNote: Codable, Equatable, Sendable {
    public var title: String
    /// Always HTTP or HTTPS. A file or pasted text has none.
    public var address: String?

    public init(title: String, address: String?) {
        self.title = title
        self.address = address
    }
}

/// A few sentences of a source, word for word.
public struct Passage: Codable, Equatable, Sendable {
    public let id: PassageID
    /// A place in the list of sources that comes with it.
    public let source: Int
    /// The heading that it stands under.
    public let heading: String?
    public let text: String

    public init(id: PassageID, source: Int, heading: String?, text: String) {
        self.id = id
        self.source = source
        self.heading = heading
        self.text = text
    }
}

/// Unique within one episode.
public typealias PassageID = ID<Passage>

/// Why a line cannot be taken on trust.
public struct Doubt: Codable, Equatable, Sendable {
    public typealias Kind = DoubtKind

    public let kind: Kind
    /// The words of the line that were not found.
    public let terms: [String]

    public init(_ kind: Kind, terms: [String] = []) {
        self.kind = kind
        self.terms = terms
    }
}
