import EarshotModel

/// Tracks that were released together.
public struct Album: Codable, Equatable, Sendable {
    public let id: AlbumID
    public let title: String
    /// The first of `artists`, under whom it is filed.
    public let artistID: ArtistID
    /// As it is credited, which may name several.
    public let artistName: String
    public let trackCount: Int
    public let duration: Milliseconds
    public let addedAt: Timestamp
    public var artists: [ArtistLink] = []
    /// The commonest first.
    public var genres: [String] = []
    public var isCompilation = false
    /// Whether the owner has merged another album into it.
    public var isMerged = false
    /// That of its latest track.
    public var year: Int?
    public var artwork: ArtworkID?
    public var musicBrainzID: String?
    /// From its tags or, failing that, from its title and length.
    public var releaseKind: ReleaseKind?
    /// Of the first of its tracks that has each. Only those that describe a release are filled in.
    public var tags: TrackTags?
    public var isAudiobook: Bool?
    /// Whether it has tracks with a `ClassicalLabel`, so that other albums may well have the same title.
    public var isClassical: Bool?
    /// Of all its tracks, by the listener who asks. Left out if they have played none.
    public var playCount: Int?
    public var lastPlayedAt: Timestamp?

    public init(
        id: AlbumID, title: String, artistID: ArtistID, artistName: String, trackCount: Int,
        duration: Milliseconds,
        addedAt: Timestamp
    ) {
        self.id = id
        self.title = title
        self.artistID = artistID
        self.artistName = artistName
        self.trackCount = trackCount
        self.duration = duration
        self.addedAt = addedAt
    }
}
