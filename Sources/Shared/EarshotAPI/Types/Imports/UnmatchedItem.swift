import EarshotModel

/// A song, an album or an artist of an import that the library may have, or lacks.
public struct UnmatchedItem: Codable, Equatable, Sendable {
    /// These two name it within its import.
    public let account: Int64
    public let place: Int
    public let subject: QuerySubject
    /// As the other program has them.
    public let names: ItemNames
    public let playCount: Int
    /// What it may be, the likeliest first. Empty for one that waits.
    public let suggestions: [ImportSuggestion]

    public init(
        account: Int64, place: Int, subject: QuerySubject, names: ItemNames, playCount: Int,
        suggestions: [ImportSuggestion]
    ) {
        self.account = account
        self.place = place
        self.subject = subject
        self.names = names
        self.playCount = playCount
        self.suggestions = suggestions
    }
}

/// What a person can tell a song, an album or an artist by.
public struct ItemNames: Codable, Equatable, Sendable {
    public let title: String
    public let artist: String?
    public let album: String?
    public let duration: Milliseconds?

    public init(title: String, artist: String? = nil, album: String? = nil, duration: Milliseconds? = nil) {
        self.title = title
        self.artist = artist
        self.album = album
        self.duration = duration
    }
}

/// A track, an album or an artist of the library.
public struct ImportSuggestion: Codable, Equatable, Sendable {
    public let id: String
    public let names: ItemNames
    public let artwork: ArtworkID?
    /// False if its title has another note, such as "Part II", so that it may well be another song.
    public var hasSameTitle = false

    public init(id: String, names: ItemNames, artwork: ArtworkID?) {
        self.id = id
        self.names = names
        self.artwork = artwork
    }
}

/// A listener's answer to one doubt.
public struct ImportDecision: Codable, Sendable {
    public let account: Int64
    public let place: Int
    /// The id of one of its suggestions. Without one, it is none of them, and waits for its music.
    public let choice: String?

    public init(account: Int64, place: Int, choice: String?) {
        self.account = account
        self.place = place
        self.choice = choice
    }
}

/// Answers that are sent together.
public struct ImportReview: Codable, Sendable {
    public static let decisionLimit = 1000

    public let decisions: [ImportDecision]

    public init(decisions: [ImportDecision]) {
        self.decisions = decisions
    }
}
