import EarshotModel

/// An item, with its place on an album and all that its tags say.
public struct Track: Codable, Equatable, Sendable {
    public let item: Item
    public let albumID: AlbumID
    public let file: TrackFile
    public let addedAt: Timestamp
    /// Each of those whom `item.artist` and the title name.
    public var artists: [ArtistLink] = []
    public var albumArtists: [ArtistLink] = []
    public var genres: [String] = []
    public var composer: String?
    public var disc: Int?
    public var discTotal: Int?
    public var number: Int?
    public var numberTotal: Int?
    public var year: Int?
    public var sortTitle: String?
    public var musicBrainzID: String?
    public var tags: TrackTags?
    /// By the listener who asks, as is the next. Left out if they have never played it.
    public var playCount: Int?
    public var lastPlayedAt: Timestamp?

    public init(item: Item, albumID: AlbumID, file: TrackFile, addedAt: Timestamp) {
        self.item = item
        self.albumID = albumID
        self.file = file
        self.addedAt = addedAt
    }
}

/// The file that holds a track. A number that it does not give is 0.
public struct TrackFile: Codable, Equatable, Sendable {
    public let folderID: FolderID
    /// Within its music folder.
    public let path: String
    public let size: Int64
    /// Whether a cue sheet makes other tracks of it too.
    public let isShared: Bool
    public let kilobitsPerSecond: Int
    public let sampleRate: Int
    public let channels: Int
    /// FFmpeg's name for it, such as `tta`.
    public var codec: String?

    public init(
        folderID: FolderID, path: String, size: Int64, isShared: Bool, kilobitsPerSecond: Int,
        sampleRate: Int, channels: Int
    ) {
        self.folderID = folderID
        self.path = path
        self.size = size
        self.isShared = isShared
        self.kilobitsPerSecond = kilobitsPerSecond
        self.sampleRate = sampleRate
        self.channels = channels
    }
}

/// One version of a song's words.
public struct Lyrics: Codable, Equatable, Sendable {
    public struct Line: Codable, Hashable, Sendable {
        /// Either every line has one, or none has.
        public let start: Milliseconds?
        /// Empty for a pause, or between verses.
        public let text: String

        public init(start: Milliseconds?, text: String) {
            self.start = start
            self.text = text
        }
    }

    public let lines: [Line]
    public let language: String?

    public var isTimed: Bool { lines.first?.start != nil }

    public init(lines: [Line], language: String?) {
        self.lines = lines
        self.language = language
    }
}
