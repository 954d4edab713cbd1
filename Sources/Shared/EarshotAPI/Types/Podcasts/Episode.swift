import EarshotModel

/// An episode that can be played.
public struct Episode: Codable, Equatable, Sendable {
    /// Its artist is its hosts, and its album its series.
    public let item: Item
    public let series: SeriesID?
    public let summary: String
    /// Known of those that were made here.
    public let language: Language?
    /// The language model that wrote it, if one did.
    public let model: String?
    public let publishedAt: Timestamp
    /// True if its feed gives no date that can be read. `publishedAt` then only puts it in order, and is not for showing.
    public var isUndated: Bool?
    /// These two are from its `ResumePoint`.
    public var position: Milliseconds = 0
    public var isHeard = false

    public init(
        item: Item, series: SeriesID?, summary: String, language: Language?, model: String?,
        publishedAt: Timestamp
    ) {
        self.item = item
        self.series = series
        self.summary = summary
        self.language = language
        self.model = model
        self.publishedAt = publishedAt
    }
}

/// A collection of episodes: one that is made here, or a podcast to which the listener subscribes.
public struct Series: Codable, Equatable, Sendable {
    public let id: SeriesID
    public let title: String
    public let artwork: ArtworkID?
    public let episodeCount: Int
    /// Where its feed is, below the server's address, if it has one. Whoever knows this can listen.
    public let feedPath: String?
    public var subscription: Subscription?

    public init(id: SeriesID, title: String, artwork: ArtworkID?, episodeCount: Int, feedPath: String?) {
        self.id = id
        self.title = title
        self.artwork = artwork
        self.episodeCount = episodeCount
        self.feedPath = feedPath
    }
}

/// Names a series.
public struct SeriesPath: Codable, Sendable {
    public let series: SeriesID

    public init(series: SeriesID) {
        self.series = series
    }
}

/// Narrows a list of episodes.
public struct EpisodeFilter: Codable, Sendable {
    public let series: SeriesID?

    public init(series: SeriesID? = nil) {
        self.series = series
    }
}

/// Names a spoken item, and perhaps the version of its audio that the client has.
public struct TranscriptQuery: Codable, Sendable {
    public let item: ItemID
    public let version: AudioVersion?

    public init(item: ItemID, version: AudioVersion? = nil) {
        self.item = item
        self.version = version
    }
}
