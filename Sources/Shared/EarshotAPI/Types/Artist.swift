import EarshotModel

/// Someone who has albums in the library, or appears on them.
public struct Artist: Codable, Equatable, Sendable {
    /// Lets a client put the two artists that are not names into its own language.
    public enum Kind: String, NamedCases, Codable {
        public static let typeName = "ArtistKind"

        case named
        case various
        case unknown
    }

    /// The `letter` of a name that starts with none.
    public static let otherLetter = "#"

    public let id: ArtistID
    public let name: String
    public let kind: Kind
    public let region: Region
    /// A to Z, by the sort name or the romanised name, or else `otherLetter`.
    public let letter: String
    /// Of their own.
    public let albumCount: Int
    /// What the owner has set by hand.
    public let corrections: Filing
    public var sortName: String?
    public var musicBrainzID: String?
    /// Whether the owner has merged another artist into them.
    public var isMerged = false
    /// The picture that the owner chose, or else the cover of the newest album that has one.
    public var artwork: ArtworkID?

    public init(
        id: ArtistID, name: String, kind: Kind, region: Region, letter: String, albumCount: Int,
        corrections: Filing
    ) {
        self.id = id
        self.name = name
        self.kind = kind
        self.region = region
        self.letter = letter
        self.albumCount = albumCount
        self.corrections = corrections
    }
}

/// Where an artist is from.
public enum Region: String, NamedCases, Codable {
    public static let typeName = "Region"

    case china
    case japan
    case korea
    case western
    case other
}

/// Where an artist is filed. What is left out is worked out from the music.
public struct Filing: Codable, Equatable, Sendable {
    public let region: Region?
    public let sortName: String?

    public init(region: Region?, sortName: String?) {
        self.region = region
        self.sortName = sortName
    }
}

/// Names an artist of a track or an album.
public struct ArtistLink: Codable, Equatable, Sendable {
    public let id: ArtistID
    public let name: String

    public init(id: ArtistID, name: String) {
        self.id = id
        self.name = name
    }
}
