import EarshotModel

/// How much there is to tidy.
public struct Attention: Codable, Equatable, Sendable {
    /// The lengths of the lists of `concerns`.
    public var untagged = 0
    public var noCover = 0
    public var guessedEncoding = 0
    public var recognised = 0
    /// The length of the list of `skippedFiles`.
    public var unreadable = 0
    /// How many recordings have more than one copy that is not hidden.
    public var duplicated = 0
    /// How many tracks have no fingerprint yet.
    public var unfingerprinted = 0
    /// Whether the owner has named a SearXNG.
    public var searchesTheWeb = false
    public var hasAcoustIDKey = false

    public init() {}
}

/// A track or an album that needs attention.
public struct Concern: Codable, Equatable, Sendable {
    public enum Kind: String, NamedCases, Codable {
        public static let typeName = "ConcernKind"

        /// A track whose title or artist is only guessed from its path.
        case untagged
        /// An album.
        case noCover
        /// A track whose names were repaired from a legacy encoding.
        case guessedEncoding
        /// A track that sounds like one that the owner has named.
        case recognised
    }

    public var track: Track?
    public var album: Album?
    /// With `guessedEncoding`, such as "GBK". `nil` if it is unclear, so that the text has been left as it is.
    public var encoding: String?
    /// With `recognised`.
    public var offer: IdentityOffer?

    public init(track: Track? = nil, album: Album? = nil) {
        self.track = track
        self.album = album
    }
}

/// Names a list of concerns.
public struct ConcernPath: Codable, Sendable {
    public let kind: Concern.Kind

    public init(kind: Concern.Kind) {
        self.kind = kind
    }
}

/// The copies of one recording.
public struct DuplicateGroup: Codable, Equatable, Sendable {
    public struct DuplicateCopy: Codable, Equatable, Sendable {
        public let track: Track
        public let isHidden: Bool
        /// Whether a part of it is missing, as after a download that broke off.
        public let isIncomplete: Bool

        public init(track: Track, isHidden: Bool, isIncomplete: Bool) {
            self.track = track
            self.isHidden = isHidden
            self.isIncomplete = isIncomplete
        }
    }

    /// The best sound first, and incomplete ones last.
    public let copies: [DuplicateCopy]

    public init(copies: [DuplicateCopy]) {
        self.copies = copies
    }
}

/// One copy of each of some recordings.
public struct CopyChoice: Codable, Sendable {
    public let items: [ItemID]

    public init(items: [ItemID]) {
        self.items = items
    }
}

/// Whether the library has a recording.
public struct Possession: Codable, Equatable, Sendable {
    public static let fileByteLimit = 500 << 20

    /// The best sound first. Empty if none is known.
    public let copies: [Track]
    /// How many tracks could not be compared, because they have no fingerprint yet.
    public let unfingerprinted: Int

    public init(copies: [Track], unfingerprinted: Int) {
        self.copies = copies
        self.unfingerprinted = unfingerprinted
    }
}
