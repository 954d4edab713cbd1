import Cryptography
import Database
import EarshotAPI
import EarshotModel
import ServerCore
import SystemSupport

/// What a podcast app presents in place of signing in. It opens one series, and nothing else.
public struct FeedSecret: RawRepresentable, Sendable {
    /// The first segment of every feed's path. The second is its secret.
    public static let root = "feeds"
    public static let documentName = "feed.xml"
    fileprivate static let byteCount = 20

    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    /// Below which all of the feed's files are.
    public var path: String { "/\(Self.root)/\(rawValue)" }
    var feedPath: String { "\(path)/\(Self.documentName)" }
}

/// A series as a podcast app sees it.
public struct PublishedFeed: Sendable {
    /// A feed lists this many of the newest. The addresses of older ones go on working.
    public static let episodeLimit = 500

    public let series: Series
    public let episodes: [Episode]
}

extension Podcasts {
    /// A series that has a feed keeps it.
    public func openFeed(of series: SeriesID, for user: UserID) async throws -> Series {
        let secret = [UInt8].random(count: FeedSecret.byteCount).hex
        return try await setSecret(of: series, to: "coalesce(feed_secret, \(secret))", for: user)
    }

    public func revokeFeed(of series: SeriesID, for user: UserID) async throws -> Series {
        try await setSecret(of: series, to: "NULL", for: user)
    }

    public func feed(_ secret: FeedSecret) async throws -> PublishedFeed {
        try await read(behind: secret) { podcasts, series in
            try PublishedFeed(
                series: podcasts.series(series),
                episodes: podcasts.episodes(in: series, PageRequest(limit: PublishedFeed.episodeLimit)).items)
        }
    }

    public func transcript(of episode: ItemID, in feed: FeedSecret) async throws -> Transcript {
        let owner = try await owner(of: episode, in: feed)
        return try await read(for: owner) { try $0.transcript(of: episode) }
    }

    public func audio(of episode: ItemID, in feed: FeedSecret) async throws -> (item: Item, file: OpenFile) {
        guard let audio = try await openAudio(of: episode, for: owner(of: episode, in: feed)) else {
            throw APIError.notInFeed
        }
        return audio
    }

    /// That of the series or of one of its episodes, at its full size.
    public func cover(_ cover: ArtworkID, in feed: FeedSecret) async throws -> OpenFile {
        let isInFeed = try await database.read { db in
            try db.exists(
                """
                series LEFT JOIN episode ON episode.series_id = series.id
                WHERE feed_secret = \(feed) AND \(cover) IN (series.artwork, episode.artwork)
                """)
        }
        guard isInFeed, let file = try await files.open(files.path(of: cover)) else {
            throw APIError.notInFeed
        }
        return file
    }

    private func setSecret(of series: SeriesID, to value: SQL, for user: UserID) async throws -> Series {
        try await change(for: user) {
            try $0.execute(
                "UPDATE series SET feed_secret = \(value) WHERE id = \(series) AND user_id = \(user)")
        }
        return try await read(for: user) { try $0.series(series) }
    }

    private func owner(of episode: ItemID, in feed: FeedSecret) async throws -> UserID {
        let owner: UserID? = try await database.read { db in
            try db.first(
                """
                SELECT series.user_id FROM series JOIN episode ON episode.series_id = series.id
                WHERE feed_secret = \(feed) AND episode.id = \(episode)
                """
            ) { try $0["user_id"] }
        }
        guard let owner else { throw APIError.notInFeed }
        return owner
    }

    private func read<Value: Sendable>(
        behind secret: FeedSecret, _ body: @escaping @Sendable (OwnEpisodeReader, SeriesID) throws -> Value
    ) async throws -> Value {
        try await database.read { db in
            let found = try db.first("SELECT id, user_id FROM series WHERE feed_secret = \(secret)") {
                try (series: $0["id"] as SeriesID, owner: $0["user_id"] as UserID)
            }
            guard let found else { throw APIError.notInFeed }
            return try body(OwnEpisodeReader(db: db, user: found.owner), found.series)
        }
    }
}

extension APIError {
    /// The same for a wrong secret as for a wrong name, so that it gives nothing away.
    public static let notInFeed = APIError(
        .notFound,
        "There is no feed at this address. If it was revoked, copy the new address from the series page.")
}
