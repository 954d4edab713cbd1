import EarshotModel

/// What to offer one listener today, shelf by shelf.
public struct Home: Codable, Equatable, Sendable {
    /// The track that comes next on each album that was lately left unfinished.
    public var unfinished: [Item] = []
    public var recentlyAdded: [Album] = []
    public var recentlyPlayed: [Album] = []
    public var mostPlayed: [Album] = []
    /// Not heard for two months, or never.
    public var forgotten: [Album] = []
    public var artistMixes: [Mix] = []
    public var genreMixes: [Mix] = []
    /// The part to go on with in each audiobook that has been begun, the latest first.
    public var audiobooks: [Item]?

    public init() {}
}

/// A choice of one artist's or one genre's tracks, which changes every day.
public struct Mix: Codable, Equatable, Sendable {
    public enum Kind: String, NamedCases, Codable {
        public static let typeName = "MixKind"

        case artist
        case genre
    }

    public let kind: Kind
    /// The artist's id, or the genre's name.
    public let subject: String
    public let name: String
    public let covers: [ArtworkID]

    public init(kind: Kind, subject: String, name: String, covers: [ArtworkID]) {
        self.kind = kind
        self.subject = subject
        self.name = name
        self.covers = covers
    }
}

/// A mix, with today's tracks.
public struct MixContents: Codable, Equatable, Sendable {
    public let mix: Mix
    public let items: [Item]

    public init(mix: Mix, items: [Item]) {
        self.mix = mix
        self.items = items
    }
}
