import EarshotModel

public typealias ImportID = ID<Import>

/// Listening data from another program, on its way in or already here. It goes on after a restart.
public struct Import: Codable, Equatable, Sendable {
    public enum State: String, NamedCases, Codable {
        public static let typeName = "ImportState"

        case reading
        case matching
        /// It has a preview, and waits to be confirmed. Nothing has been added yet.
        case ready
        case importing
        /// What the library lacks goes on waiting, and is added when that music arrives.
        case done
        case undoing
        /// It could not be read, and nothing was added.
        case failed
    }

    public let id: ImportID
    /// Of its file or its server.
    public let name: String
    public let state: State
    /// Its total is 0 while that is not known.
    public let progress: JobProgress
    public let createdAt: Timestamp
    /// Once it has been read.
    public var summary: ImportSummary?
    public var accounts: [ImportAccount] = []
    /// Why it has failed or, in any other state, what holds it up until it is tried again.
    public var failure: APIError?

    public init(id: ImportID, name: String, state: State, progress: JobProgress, createdAt: Timestamp) {
        self.id = id
        self.name = name
        self.state = state
        self.progress = progress
        self.createdAt = createdAt
    }
}

/// Where listening data comes from.
public enum ImportFormat: String, NamedCases, Codable {
    public static let typeName = "ImportFormat"

    case navidrome
    case iTunes
    case spotify
    case exportify
    case lastFM
    case listenBrainz
    /// Lines or a table of titles and artists, or a playlist file.
    case songList
    case netEase
    case earshot
    case openSubsonic
    /// Ratings and play counts in the library's own files.
    case fileTags
}

/// What an import turned out to be, and what of it was left out.
public struct ImportSummary: Codable, Equatable, Sendable {
    public var formats: [ImportFormat] = []
    /// Plays of less than 30 seconds.
    public var shortPlays = 0
    /// Plays with no date, or with one in the future.
    public var undatedPlays = 0
    /// Podcasts, videos, and rows that name no song.
    public var otherRecords = 0
    /// The first few files, of a folder or an archive, that are in no known format.
    public var unreadFiles: [String] = []
    /// Smart playlists whose rules cannot be used here. They come with the songs that they had.
    public var fixedPlaylists: [String] = []

    public init() {}
}

/// One user of the other program. Most formats have just one.
public struct ImportAccount: Codable, Equatable, Sendable {
    public let number: Int64
    /// Their name there.
    public let name: String?
    /// Who gets their data. Without one, it is left out.
    public let user: UserID?
    /// How many of their songs, albums and artists the library has.
    public var matchedCount = 0
    /// How many it may have, which need a review.
    public var doubtfulCount = 0
    /// How many it lacks.
    public var waitingCount = 0
    /// False if confirming would add nothing, now or when more music arrives.
    public var isNew = false
    /// What will be added or, once the import is confirmed, has been.
    public var changes = ImportChanges()

    public init(number: Int64, name: String?, user: UserID?) {
        self.number = number
        self.name = name
        self.user = user
    }
}

/// How much of each kind an import adds.
public struct ImportChanges: Codable, Equatable, Sendable {
    public var plays = 0
    /// The listener's scrobbles that turn out to be plays on Spotify, so that no other player's count includes them.
    public var streamedScrobbles = 0
    /// The tracks that get a play count.
    public var playCounts = 0
    public var favourites = 0
    public var ratings = 0
    public var playlists = 0
    /// With those that wait for their music.
    public var playlistEntries = 0
    public var bookmarks = 0
    public var stations = 0
    public var episodes = 0
    public var datesAdded = 0
    /// What is left out because it is here already, or because the listener has changed it since.
    public var known = 0
    /// What is left out because the listener would have more favourites, playlists, bookmarks or stations than allowed.
    public var pastLimit = 0

    public init() {}

    /// Whether anything at all is added.
    public var addsAnything: Bool { Self.additions.contains { self[keyPath: $0] > 0 } }

    public static func + (left: ImportChanges, right: ImportChanges) -> ImportChanges {
        var sum = left
        for count in additions + [\.known, \.pastLimit] { sum[keyPath: count] += right[keyPath: count] }
        return sum
    }

    private static var additions: [WritableKeyPath<ImportChanges, Int>] {
        [
            \.plays, \.streamedScrobbles, \.playCounts, \.favourites, \.ratings, \.playlists,
            \.playlistEntries, \.bookmarks,
            \.stations,
            \.episodes, \.datesAdded,
        ]
    }
}
