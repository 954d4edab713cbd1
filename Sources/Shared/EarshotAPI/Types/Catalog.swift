import EarshotModel

/// Someone who has albums in the library.
public struct Artist: Codable, Equatable, Sendable {
    /// Lets a client put the two artists that are not names into its own language.
    public enum Kind: String, NamedCases, Codable {
        public static let typeName = "ArtistKind"

        case named
        case various
        case unknown
    }

    public let id: ArtistID
    public let name: String
    public let kind: Kind
    public let albumCount: Int
    /// The cover of the newest album that has one.
    public let artwork: ArtworkID?

    public init(id: ArtistID, name: String, kind: Kind, albumCount: Int, artwork: ArtworkID?) {
        self.id = id
        self.name = name
        self.kind = kind
        self.albumCount = albumCount
        self.artwork = artwork
    }
}

/// Tracks that were released together.
public struct Album: Codable, Equatable, Sendable {
    public let id: AlbumID
    public let title: String
    public let artistID: ArtistID
    public let artistName: String
    public let year: Int?
    public let artwork: ArtworkID?
    public let trackCount: Int
    public let duration: Milliseconds

    public init(
        id: AlbumID, title: String, artistID: ArtistID, artistName: String, year: Int?, artwork: ArtworkID?,
        trackCount: Int, duration: Milliseconds
    ) {
        self.id = id
        self.title = title
        self.artistID = artistID
        self.artistName = artistName
        self.year = year
        self.artwork = artwork
        self.trackCount = trackCount
        self.duration = duration
    }
}

/// An item, with its place on an album.
public struct Track: Codable, Equatable, Sendable {
    public let item: Item
    public let disc: Int?
    public let number: Int?

    public init(item: Item, disc: Int?, number: Int?) {
        self.item = item
        self.disc = disc
        self.number = number
    }
}

/// How much music a user can see.
public struct LibrarySummary: Codable, Equatable, Sendable {
    public let artists: Int
    public let albums: Int
    public let tracks: Int

    public init(artists: Int, albums: Int, tracks: Int) {
        self.artists = artists
        self.albums = albums
        self.tracks = tracks
    }
}

/// A file or a folder that a scan could not read.
public struct SkippedFile: Codable, Equatable, Sendable {
    public enum Reason: String, NamedCases, Codable {
        public static let typeName = "SkipReason"

        case cannotOpen
        case empty
        case damaged
        case tooSlow
        case needsFFmpeg
    }

    public let path: String
    public let reason: Reason
    /// The cause in full, in English.
    public let detail: String

    public init(path: String, reason: Reason, detail: String) {
        self.path = path
        self.reason = reason
        self.detail = detail
    }
}

/// The sizes in which covers are served.
public enum ArtworkSize: String, NamedCases, Codable {
    public static let typeName = "ArtworkSize"

    case small
    case medium
    case large

    /// The longer side, in pixels, unless the original is smaller.
    public var side: Int {
        switch self {
        case .small: 240
        case .medium: 540
        case .large: 1200
        }
    }
}
