/// Anything that can be played, with all that a player needs to play and show it.
public struct Item: Equatable, Sendable {
    public var id: ItemID
    public var title: String
    public var artist: String?
    public var album: String?
    public var artwork: ArtworkID?
    /// `nil` when it is not known, or the item has no end.
    public var duration: Milliseconds?
    public var format: AudioFormat
    public var audioVersion: AudioVersion
    public var capabilities: [Capability]
    public var albumID: AlbumID?
    /// The artist under whom its album is filed.
    public var artistID: ArtistID?
    /// Its own first artist, if that is someone else.
    public var trackArtistID: ArtistID?
    public var replayGain: ReplayGain?
    /// About how many bytes its source has.
    public var size: Int64?
    /// Only lossless audio has one.
    public var bitDepth: Int?
    public var classical: ClassicalLabel?

    public init(
        id: ItemID, title: String, artist: String?, album: String?, artwork: ArtworkID?,
        duration: Milliseconds?, format: AudioFormat, audioVersion: AudioVersion, capabilities: [Capability]
    ) {
        self.id = id
        self.title = title
        self.artist = artist
        self.album = album
        self.artwork = artwork
        self.duration = duration
        self.format = format
        self.audioVersion = audioVersion
        self.capabilities = capabilities
    }

    public var isLossless: Bool { format.isLossless(bitDepth: bitDepth) }

    /// Whether it is speech from the library, whose album is the book.
    public var isAudiobook: Bool { self.is(.spoken) && albumID != nil }

    public var isEpisode: Bool { self.is(.spoken) && albumID == nil }

    public func `is`(_ capability: Capability) -> Bool {
        capabilities.contains(capability)
    }
}

/// What can be done with an item. Code asks for these, never for what kind of item it has.
public enum Capability: String, NamedCases {
    public static let typeName = "Capability"

    case seekable
    case cacheable
    case live
    case spoken
    /// It comes from another server, through this one. Its length may be a rough one.
    case relayed
    /// Its service lets only a part of it be heard.
    case clip
    /// Its service would not play it when it was last asked.
    case withheld
}

#if !hasFeature(Embedded)
    extension Item: Codable {}
    extension Capability: Codable {}
#endif
