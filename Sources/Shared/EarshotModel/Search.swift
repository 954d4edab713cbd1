/// Something that a search found, with all that it takes to draw and to open it.
public struct SearchHit: Equatable, Sendable {
    public enum Kind: String, NamedCases {
        public static let typeName = "SearchHitKind"

        case artist
        case album
        case playlist
        case track
    }

    public let kind: Kind
    /// The id of the artist, album, playlist or item.
    public let id: String
    public let title: String
    /// For an album or a track, who made it.
    public let artist: String?
    /// For a track, its album's title.
    public let album: String?
    public let artwork: ArtworkID?
    /// Where an album or a track is in the library.
    public let artistID: ArtistID?
    public let albumID: AlbumID?
    /// For an album.
    public var year: Int?
    public var classical: ClassicalLabel?

    public init(
        kind: Kind, id: String, title: String, artist: String? = nil, album: String? = nil,
        artwork: ArtworkID?,
        artistID: ArtistID? = nil, albumID: AlbumID? = nil
    ) {
        self.kind = kind
        self.id = id
        self.title = title
        self.artist = artist
        self.album = album
        self.artwork = artwork
        self.artistID = artistID
        self.albumID = albumID
    }
}

/// A character that can follow a query, and how many of its matches go on that way.
public struct NextCharacter: Equatable, Sendable {
    public let text: String
    public let count: Int

    public init(text: String, count: Int) {
        self.text = text
        self.count = count
    }
}

/// A whole word that can complete or follow a query in an alphabet.
public struct NextWord: Equatable, Sendable {
    public let text: String
    /// The whole query, with that word.
    public let query: String

    public init(text: String, query: String) {
        self.text = text
        self.query = query
    }
}

/// A composer, a conductor, a performer, a genre or a year that a search found. It is opened by a rule on its field.
public struct CategoryHit: Equatable, Sendable {
    public let field: QueryField
    public let name: String
    public let albumCount: Int

    public init(field: QueryField, name: String, albumCount: Int) {
        self.field = field
        self.name = name
        self.albumCount = albumCount
    }
}

/// The best matches of one kind.
public struct SearchGroup: Equatable, Sendable {
    public let kind: SearchHit.Kind
    public let total: Int
    public let results: [SearchHit]

    public init(kind: SearchHit.Kind, total: Int, results: [SearchHit]) {
        self.kind = kind
        self.total = total
        self.results = results
    }
}

/// The answer to a query.
public struct SearchResults: Equatable, Sendable {
    /// The longest query, in Unicode scalars.
    public static let queryLengthLimit = 200
    /// With no more matches than this, the suggestions are all of them.
    public static let suggestionCount = 8

    /// Every match, not only those in `results`.
    public var total: Int
    /// The commonest first. Only suggestions have them.
    public let next: [NextCharacter]
    /// The best first.
    public var results: [SearchHit]
    /// Whether nothing matched as typed, so that these allow for a typo.
    public let isApproximate: Bool
    /// The commonest first. Only suggestions have them.
    public var words: [NextWord]?
    /// The best first. They are not among `total`.
    public var categories: [CategoryHit]?
    /// Whether the first of `categories` matches better than any of `results`.
    public var isCategoryBest: Bool?
    /// Only the first page of a search of everything has them.
    public var groups: [SearchGroup]?

    public init(total: Int, next: [NextCharacter], results: [SearchHit], isApproximate: Bool) {
        self.total = total
        self.next = next
        self.results = results
        self.isApproximate = isApproximate
    }
}

/// What a submitted search looks through.
public enum SearchScope: String, NamedCases {
    public static let typeName = "SearchScope"

    /// Playlists too.
    case all
    case artists
    case albums
    case tracks

    public var kinds: [SearchHit.Kind] {
        switch self {
        case .all: SearchHit.Kind.allCases
        case .artists: [.artist]
        case .albums: [.album]
        case .tracks: [.track]
        }
    }
}

#if !hasFeature(Embedded)
    extension SearchHit: Codable {}
    extension SearchHit.Kind: Codable {}
    extension NextCharacter: Codable {}
    extension NextWord: Codable {}
    extension CategoryHit: Codable {}
    extension SearchGroup: Codable {}
    extension SearchResults: Codable {}
    extension SearchScope: Codable {}
#endif
