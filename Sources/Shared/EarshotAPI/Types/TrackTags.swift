import EarshotModel

/// A track's less common tags. Those that it lacks are left out.
public struct TrackTags: Codable, Equatable, Sendable {
    public var contributors: [Contributor] = []
    public var work: String?
    public var movement: String?
    public var movementNumber: Int?
    public var discSubtitle: String?
    public var releaseTypes: [String] = []
    /// `YYYY`, `YYYY-MM` or `YYYY-MM-DD`, as is the next.
    public var releaseDate: String?
    public var originalDate: String?
    public var labels: [String] = []
    public var comment: String?
    public var bpm: Int?
    public var moods: [String] = []

    public init() {}
}

/// Someone who had a part in a track, other than as its artist.
public struct Contributor: Codable, Equatable, Sendable {
    public enum Role: String, NamedCases, Codable {
        public static let typeName = "ContributorRole"

        case composer
        case conductor
        case performer
        case lyricist
    }

    public let role: Role
    public let name: String
    /// A performer's instrument or voice.
    public let instrument: String?

    public init(_ role: Role, name: String, instrument: String? = nil) {
        self.role = role
        self.name = name
        self.instrument = instrument
    }
}

/// The part of an artist's page under which an album is listed.
public enum ReleaseKind: String, NamedCases, Codable {
    public static let typeName = "ReleaseKind"

    case album
    /// Or an EP.
    case single
    case live
    case compilation
}
