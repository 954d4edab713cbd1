import EarshotModel

/// Says what a query is to list.
public struct ListPath: Codable, Sendable {
    public let subject: QuerySubject

    public init(_ subject: QuerySubject) {
        self.subject = subject
    }
}

/// What it takes to scroll through a list without reading it.
public struct ListOutline: Codable, Equatable, Sendable {
    /// Empty for an order that has neither letters nor years.
    public let sections: [ListSection]
    public let total: Int

    public init(sections: [ListSection], total: Int) {
        self.sections = sections
        self.total = total
    }
}

/// The rows of a list that share a first letter or a year.
public struct ListSection: Codable, Equatable, Sendable {
    /// A to Z, a year, or `#`.
    public let label: String
    public let offset: Int
    public var count: Int

    public init(label: String, offset: Int, count: Int) {
        self.label = label
        self.offset = offset
        self.count = count
    }
}

/// Names a tag.
public struct TagValuesQuery: Codable, Sendable {
    public let field: TagField

    public init(_ field: TagField) {
        self.field = field
    }
}

/// One value of a tag, such as a composer, with how much of the library has it.
public struct TagValue: Codable, Equatable, Sendable {
    public let name: String
    public let trackCount: Int
    public let albumCount: Int
    public let artwork: ArtworkID?

    public init(name: String, trackCount: Int, albumCount: Int, artwork: ArtworkID?) {
        self.name = name
        self.trackCount = trackCount
        self.albumCount = albumCount
        self.artwork = artwork
    }
}

/// Names the playlist that some rules are for, if it exists already.
public struct RulesQuery: Codable, Sendable {
    public let playlist: PlaylistID?

    public init(playlist: PlaylistID? = nil) {
        self.playlist = playlist
    }
}

/// What some rules come to.
public struct RulesPreview: Codable, Equatable, Sendable {
    /// It may be more than a playlist holds.
    public var trackCount = 0
    /// The first few.
    public var items: [Item] = []
    public var problems: [QueryProblem] = []

    public init() {}
}

/// A picture for a playlist.
public struct PlaylistCover: Codable, Sendable {
    /// A JPEG, PNG, WebP or HEIC file. Without one, the covers of its music are shown again.
    public let base64: String?

    public init(base64: String?) {
        self.base64 = base64
    }
}
