import EarshotModel

/// An episode in the studio: how far it is, and all that has been written for it.
public struct Draft: Codable, Equatable, Sendable {
    public var status: DraftStatus
    /// Goes up with each change to what follows.
    public var revision = 0
    /// Once the sources are read, its language and hosts are those in use.
    public var recipe: Recipe
    /// The language model that wrote it, if one did.
    public var model: String?
    /// Whether it was given as a script, and so has no sources.
    public var isOwnScript = false
    public var sources: [SourceNote] = []
    /// Why each of the others could not be used.
    public var skippedSources: [Trouble] = []
    public var sections: [ScriptSection] = []
    /// Those that a line cites.
    public var passages: [Passage] = []
    /// About how long it will be: the script's length or, before there is one, the outline's.
    public var length: Milliseconds = 0

    public init(status: DraftStatus, recipe: Recipe) {
        self.status = status
        self.recipe = recipe
    }
}

/// How far an episode is.
public struct DraftStatus: Codable, Equatable, Sendable {
    public enum State: String, NamedCases, Codable {
        public static let typeName = "DraftState"

        case waiting
        case working
        /// Only a basic voice can be had. Approving accepts it.
        case askingAboutVoices
        case reviewingOutline
        case reviewingScript
        case ready
        case failed
        case cancelled

        public var isBusy: Bool { self == .waiting || self == .working }
    }

    public enum Stage: String, NamedCases, Codable {
        public static let typeName = "DraftStage"

        case reading
        case outlining
        case writing
        case installing
        case speaking
        case mixing
    }

    /// The episode will have the same.
    public let id: ItemID
    public var title: String
    public var series: SeriesID?
    public var state = State.waiting
    /// Where it is, or where it will go on from.
    public var stage = Stage.reading
    /// Within the stage.
    public var progress = JobProgress()
    /// Why it has failed, or asks about voices.
    public var trouble: Trouble?
    /// Whether a version of it can be heard already.
    public var isPublished = false

    public init(id: ItemID, title: String, series: SeriesID?) {
        self.id = id
        self.title = title
        self.series = series
    }
}

public typealias SectionID = ID<ScriptSection>

/// A part of the outline, which becomes a chapter.
public struct ScriptSection: Codable, Equatable, Sendable {
    public typealias Role = SectionRole

    public let id: SectionID
    public let role: Role
    public var title: String
    /// The chief sentence of its passages.
    public var gist: String?
    /// What it is written from.
    public var passages: [PassageID] = []
    public var lines: [ScriptLine] = []

    public init(id: SectionID, role: Role, title: String) {
        self.id = id
        self.role = role
        self.title = title
    }
}

/// One host's turn.
public struct ScriptLine: Codable, Equatable, Sendable {
    public static let lengthLimit = 3000

    /// A place in the recipe's hosts.
    public var speaker: Int
    public var text: String
    /// What it rests on. Empty if it claims nothing.
    public var passages: [PassageID]
    public var doubt: Doubt?

    public init(speaker: Int, text: String, passages: [PassageID] = [], doubt: Doubt? = nil) {
        self.speaker = speaker
        self.text = text
        self.passages = passages
        self.doubt = doubt
    }
}

/// A draft as the listener has left it. Changed lines are checked against the sources again.
public struct DraftEdit: Codable, Equatable, Sendable {
    public struct SectionEdit: Codable, Equatable, Sendable {
        /// None for a new one, whose title finds its passages.
        public var id: SectionID?
        public var title: String
        public var lines: [LineEdit]
    }

    public struct LineEdit: Codable, Equatable, Sendable {
        public var speaker: Int
        public var text: String
    }

    /// The one that was edited.
    public var revision: Int
    public var title: String
    public var hosts: [Host]
    public var sections: [SectionEdit]

    /// An edit that changes nothing yet.
    public init(of draft: Draft) {
        revision = draft.revision
        title = draft.status.title
        hosts = draft.recipe.hosts
        sections = draft.sections.map { section in
            let lines = section.lines.map { LineEdit(speaker: $0.speaker, text: $0.text) }
            return SectionEdit(id: section.id, title: section.title, lines: lines)
        }
    }
}

/// What the listener saw when they approved, so that a second tap cannot approve the next step unseen.
public struct Approval: Codable, Sendable {
    public let revision: Int

    public init(revision: Int) {
        self.revision = revision
    }
}

/// How to go on after a failure.
public struct Resumption: Codable, Sendable {
    /// Whether to give up on the language model.
    public let usesBuiltInWriter: Bool?

    public init(usesBuiltInWriter: Bool? = nil) {
        self.usesBuiltInWriter = usesBuiltInWriter
    }
}

/// Names a draft.
public struct DraftPath: Codable, Sendable {
    public let draft: ItemID

    public init(draft: ItemID) {
        self.draft = draft
    }
}

/// Names a section of a draft.
public struct SectionPath: Codable, Sendable {
    public let draft: ItemID
    public let section: SectionID

    public init(draft: ItemID, section: SectionID) {
        self.draft = draft
        self.section = section
    }
}
