import EarshotModel

/// A draft's outline or script in the listener's hands. Each part has a key, which stays the same through edits,
/// moves and saves.
///
/// The web app stores unsaved ones, so the names of its properties must not change.
public struct EditableDraft: Equatable, Sendable {
    /// One of those who speak.
    public struct Host: Equatable, Sendable {
        public var name: String
        public var voice: String?

        public init(name: String, voice: String? = nil) {
            self.name = name
            self.voice = voice
        }
    }

    /// A part of the outline, which becomes a chapter.
    public struct Section: Equatable, Sendable {
        public var key: String
        /// The server's id for it, once the server has it.
        public var id: String?
        public var role: SectionRole
        public var title: String
        public var gist: String?
        public var passages: [String] = []
        public var lines: [Line] = []

        public init(key: String, role: SectionRole, title: String) {
            self.key = key
            self.role = role
            self.title = title
        }
    }

    /// One host's turn.
    public struct Line: Equatable, Sendable {
        public let key: String
        /// A place in `hosts`.
        public var speaker: Int
        public var text: String
        public var passages: [String] = []
        public var doubt: Doubt?

        public init(key: String, speaker: Int, text: String) {
            self.key = key
            self.speaker = speaker
            self.text = text
        }
    }

    /// What the server's check of a line has found.
    public struct Doubt: Equatable, Sendable {
        public let kind: DoubtKind
        public let terms: [String]

        public init(kind: DoubtKind, terms: [String]) {
            self.kind = kind
            self.terms = terms
        }
    }

    public var title: String
    public var hosts: [Host]
    public var sections: [Section]

    public init(title: String, hosts: [Host], sections: [Section]) {
        self.title = title
        self.hosts = hosts
        self.sections = sections
    }
}
