import EarshotModel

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

/// A file or a folder that a scan could not use.
public struct SkippedFile: Codable, Equatable, Sendable {
    public enum Reason: String, NamedCases, Codable {
        public static let typeName = "SkipReason"

        case cannotOpen
        case empty
        case damaged
        case tooSlow
        case needsFFmpeg
        case tooLarge
        /// It is read as soon as it is whole.
        case stillCopying
        case badCueSheet
        /// A playlist none of whose entries is in the library.
        case noKnownTracks
        /// A symbolic link that leads into another music folder.
        case linksToOtherFolder
        /// A shop or an app has encrypted it.
        case locked
        case unsupported
        case video
        case badSmartPlaylist
    }

    public let path: String
    public let reason: Reason
    /// The cause in full, in English.
    public let detail: String
    /// The same for translating, where it says more than `reason`.
    public let cause: FailureCause?

    public init(path: String, reason: Reason, detail: String, cause: FailureCause? = nil) {
        self.path = path
        self.reason = reason
        self.detail = detail
        self.cause = cause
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
