import EarshotModel

public typealias EditID = ID<Edit>

/// One change that the owner has made to the library.
public struct Edit: Codable, Equatable, Sendable {
    public enum Kind: String, NamedCases, Codable {
        public static let typeName = "EditKind"

        case tags
        case identification
        case albumCover
        case artistPicture
        case filing
        case albumMerger
        case albumSplit
        case artistMerger
        case artistSplit
        case hiding
        case showing
        case dismissal
    }

    public let id: EditID
    public let kind: Kind
    public let madeAt: Timestamp
    public let isUndone: Bool
    public let summary: EditSummary

    public init(id: EditID, kind: Kind, madeAt: Timestamp, isUndone: Bool, summary: EditSummary) {
        self.id = id
        self.kind = kind
        self.madeAt = madeAt
        self.isUndone = isUndone
        self.summary = summary
    }
}

/// What an edit changed when it was made.
public struct EditSummary: Codable, Equatable, Sendable {
    public static let differenceLimit = 200

    /// The name of the track, album or artist, or of the first of several.
    public var subject: String
    /// The name of what it was merged into, or split from.
    public var other: String?
    /// How many tracks it was about. It is 0 for an edit of an artist, or of an album's cover.
    public var trackCount: Int
    /// The picture that was chosen.
    public var artwork: ArtworkID?
    /// The first `differenceLimit` of them.
    public var differences: [Difference] = []
    public var differenceCount = 0

    public init(subject: String, other: String? = nil, trackCount: Int = 0) {
        self.subject = subject
        self.other = other
        self.trackCount = trackCount
    }
}

/// One value before and after an edit.
public struct Difference: Codable, Equatable, Sendable {
    public enum Field: String, NamedCases, Codable {
        public static let typeName = "DifferenceField"

        case title
        case artist
        case album
        case albumArtist
        case year
        case genre
        case disc
        case number
        case composer
        case conductor
        case performer
        case lyricist
        case work
        case movement
        case movementNumber
        case discSubtitle
        case releaseType
        case originalDate
        case label
        case comment
        case bpm
        case mood
        /// Its values are MusicBrainz ids.
        case recording
        /// An artist's. Its values are those of `Region`.
        case region
        /// An artist's.
        case sortName
    }

    public let field: Field
    public let before: String?
    public let after: String?
    /// The title that the first track had before, or the artist's name.
    public let subject: String
    /// How many tracks changed in this very way.
    public var count = 1

    public init(_ field: Field, of subject: String, before: String?, after: String?) {
        self.field = field
        self.subject = subject
        self.before = before
        self.after = after
    }
}

/// What asking for a change came to.
public struct EditOutcome: Codable, Equatable, Sendable {
    /// None for a preview, or when everything was so already.
    public let edit: EditID?
    public let summary: EditSummary
    /// Whether MusicBrainz could not be asked where an artist is from, so that their region stays as it was.
    public var lacksCountry = false

    public init(edit: EditID?, summary: EditSummary) {
        self.edit = edit
        self.summary = summary
    }
}

/// Names an edit.
public struct EditPath: Codable, Sendable {
    public let edit: EditID

    public init(edit: EditID) {
        self.edit = edit
    }
}

/// Names the album that takes another in.
public struct AlbumMerger: Codable, Sendable {
    public let into: AlbumID

    public init(into: AlbumID) {
        self.into = into
    }
}

/// Names the artist who takes another in.
public struct ArtistMerger: Codable, Sendable {
    public let into: ArtistID

    public init(into: ArtistID) {
        self.into = into
    }
}

/// Names the last revision that a client has seen. With none, it learns only the current one.
public struct RevisionQuery: Codable, Sendable {
    private let since: Revision?

    public init(since revision: Int64? = nil) {
        since = revision.map { Revision(value: Int($0)) }
    }

    public var revision: Int64? { since.map { Int64($0.value) } }

    private struct Revision: BoundedParameter {
        static let bounds: ClosedRange<Int64> = 0...(1 << 50)
        let value: Int
    }
}
