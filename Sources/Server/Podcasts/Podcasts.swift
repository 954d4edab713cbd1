import Cryptography
import Database
import EarshotAPI
import EarshotModel
import Events
import Files
import Storage
import Threading

/// An episode as it leaves the studio.
public struct FinishedEpisode: Sendable {
    public let id: ItemID
    public var series: SeriesID?
    public var title = ""
    public var hosts: [String] = []
    public var summary = ""
    public var language = Language.en
    /// The language model that wrote it, if one did.
    public var model: String?
    public var duration: Milliseconds = 0
    /// An MP3 on the data folder's file system, which publishing moves away.
    public let audio: FilePath
    /// A square JPEG.
    public let cover: [UInt8]
    public let transcript: Transcript

    public init(id: ItemID, audio: FilePath, cover: [UInt8], transcript: Transcript) {
        self.id = id
        self.audio = audio
        self.cover = cover
        self.transcript = transcript
    }
}

/// Keeps each listener's episodes and series.
public struct Podcasts: Sendable {
    let database: Database
    let files: EpisodeFiles
    let events: EventHub

    public init(data: DataFolder, events: EventHub) {
        self.database = data.database
        self.files = EpisodeFiles(folder: data.files("podcasts"))
        self.events = events
    }

    /// Makes an episode playable, or replaces its audio. `alongside` runs in the same transaction.
    public func publish(
        _ episode: FinishedEpisode, for user: UserID,
        alongside: @escaping @Sendable (Connection) throws -> Void
    ) async throws {
        let artwork = try await files.keep(cover: episode.cover)
        let audio = try await files.keep(audio: episode.audio, of: episode.id)
        try await change(for: user) { db in
            try db.execute(
                """
                INSERT INTO episode (
                    id, user_id, series_id, title, hosts, summary, language, model, artwork, audio_version, size,
                    duration, transcript)
                VALUES (
                    \(episode.id), \(user), (SELECT id FROM series WHERE id = \(episode.series)), \(episode.title),
                    \(episode.hosts.joined(separator: " & ")), \(episode.summary), \(episode.language),
                    \(episode.model), \(artwork), \(audio.version), \(audio.size), \(episode.duration),
                    \(json: episode.transcript))
                ON CONFLICT (id) DO UPDATE SET
                    title = excluded.title, hosts = excluded.hosts, summary = excluded.summary,
                    model = excluded.model, artwork = excluded.artwork, audio_version = excluded.audio_version,
                    size = excluded.size, duration = excluded.duration, transcript = excluded.transcript
                """)
            try alongside(db)
        }
    }

    /// Removing one that is not there changes nothing.
    public func remove(
        _ episode: ItemID, of user: UserID, alongside: @escaping @Sendable (Connection) throws -> Void
    ) async throws {
        try await change(for: user) { db in
            try db.execute("DELETE FROM episode WHERE id = \(episode) AND user_id = \(user)")
            try alongside(db)
        }
    }

    /// Creates a series, or renames it.
    public func save(
        series id: SeriesID, title: String, cover: [UInt8], for user: UserID,
        alongside: @escaping @Sendable (Connection) throws -> Void
    ) async throws {
        let artwork = try await files.keep(cover: cover)
        try await change(for: user) { db in
            let saved = try db.execute(
                """
                INSERT INTO series (id, user_id, title, artwork) VALUES (\(id), \(user), \(title), \(artwork))
                ON CONFLICT (id) DO UPDATE SET title = excluded.title, artwork = excluded.artwork
                WHERE user_id = excluded.user_id
                """)
            guard saved > 0 else { throw APIError(.notFound, "You have no such series.") }
            try alongside(db)
        }
    }

    /// Its episodes stay.
    public func remove(series id: SeriesID, of user: UserID) async throws {
        try await change(for: user) {
            try $0.execute("DELETE FROM series WHERE id = \(id) AND user_id = \(user)")
        }
    }

    /// How many of a listener's episodes they have not yet heard.
    public func unheardCount(of user: UserID) async throws -> Int {
        try await database.read { db in
            try db.one("SELECT count(*) AS total FROM episode WHERE user_id = \(user)") { try $0["total"] }
        }
    }

    private func change(
        for user: UserID, _ body: @escaping @Sendable (Connection) throws -> Void
    ) async throws {
        try await database.write(body)
        events.publish(ServerEvent(.podcastsChanged), to: .user(user))
    }
}
