import Database
import EarshotAPI
import EarshotModel
import ServerCore
import SystemSupport

/// Keeps each listener's episodes and series.
public struct Podcasts: Sendable {
    let database: Database
    let files: EpisodeFiles
    private let events: EventHub
    private let log: Log
    /// A file is on disk before its row is, and must not be taken for a leftover meanwhile.
    private let folderAccess = AsyncLock()

    public init(data: DataFolder, events: EventHub, log: Log) {
        self.database = data.database
        self.files = EpisodeFiles(inDataFolder: data.path)
        self.events = events
        self.log = log
    }

    /// Where an episode's MP3 is, for a process that does not hold the data folder.
    public static func audio(of episode: Item, inDataFolder folder: FilePath) -> FilePath {
        EpisodeFiles(inDataFolder: folder).path(of: episode.id, version: episode.audioVersion)
    }

    /// The same for a cover.
    public static func cover(_ id: ArtworkID, inDataFolder folder: FilePath) -> FilePath {
        EpisodeFiles(inDataFolder: folder).path(of: id)
    }

    /// Makes an episode playable, or replaces its audio. `alongside` runs in the same transaction.
    public func publish(
        _ episode: FinishedEpisode, for user: UserID,
        alongside: @escaping @Sendable (Connection) throws -> Void
    ) async throws {
        try await changeFiles {
            let artwork = try await files.keep(cover: episode.cover)
            let audio = try await files.keep(audio: episode.audio, of: episode.id)
            try await change(for: user) { db in
                let saved = try db.execute(
                    """
                    INSERT INTO episode (
                        id, user_id, series_id, title, hosts, summary, language, model, artwork, audio_version,
                        size, duration, transcript, published_at)
                    VALUES (
                        \(episode.id), \(user),
                        (SELECT id FROM series WHERE id = \(episode.series) AND user_id = \(user)),
                        \(episode.title), \(episode.hosts.joined(separator: " & ")), \(episode.summary),
                        \(episode.language), \(episode.model), \(artwork), \(audio.version), \(audio.size),
                        \(episode.duration), \(json: episode.transcript), coalesce(\(episode.publishedAt), unixepoch() * 1000))
                    ON CONFLICT (id) DO UPDATE SET
                        series_id = excluded.series_id, title = excluded.title, hosts = excluded.hosts,
                        summary = excluded.summary, language = excluded.language, model = excluded.model,
                        artwork = excluded.artwork, audio_version = excluded.audio_version, size = excluded.size,
                        duration = excluded.duration, transcript = excluded.transcript
                    WHERE user_id = excluded.user_id
                    """)
                guard saved > 0 else { throw APIError.noSuchEpisode }
                try alongside(db)
            }
        }
    }

    /// Removing one that is not there changes nothing.
    public func remove(
        _ episode: ItemID, of user: UserID, alongside: @escaping @Sendable (Connection) throws -> Void
    ) async throws {
        try await changeFiles {
            try await change(for: user) { db in
                try db.execute("DELETE FROM episode WHERE id = \(episode) AND user_id = \(user)")
                try alongside(db)
            }
        }
    }

    /// Creates a series, or renames it.
    public func save(
        series id: SeriesID, title: String, cover: [UInt8], for user: UserID,
        alongside: @escaping @Sendable (Connection) throws -> Void
    ) async throws {
        try await changeFiles {
            let artwork = try await files.keep(cover: cover)
            try await change(for: user) { db in
                let saved = try db.execute(
                    """
                    INSERT INTO series (id, user_id, title, artwork) VALUES (\(id), \(user), \(title), \(artwork))
                    ON CONFLICT (id) DO UPDATE SET title = excluded.title, artwork = excluded.artwork
                    WHERE user_id = excluded.user_id
                    """)
                guard saved > 0 else { throw APIError.noSuchSeries }
                try alongside(db)
            }
        }
    }

    /// Its episodes stay, and its feed ends.
    public func remove(series id: SeriesID, of user: UserID) async throws {
        try await changeFiles {
            try await change(for: user) {
                try $0.execute("DELETE FROM series WHERE id = \(id) AND user_id = \(user)")
            }
        }
    }

    /// Removes the files that a crash has left without an episode or a series. Call it at the start.
    public func removeLeftovers() async throws {
        try await changeFiles {}
    }

    func change(for user: UserID, _ body: @escaping @Sendable (Connection) throws -> Void) async throws {
        try await database.write(body)
        events.publish(ServerEvent(.podcastsChanged), to: .user(user))
    }

    /// Whether or not the work succeeds, the folder then holds only what the tables name.
    private func changeFiles(_ work: @Sendable () async throws -> Void) async throws {
        try await folderAccess.withLock {
            let outcome = await Result(awaiting: work)
            // A task of its own, so that cancelled work is cleared up too.
            if case .failure(let error) = await Task(operation: removeUnusedFiles).result {
                log.warning("cannot remove old episode files until the next change: \(error)")
            }
            try outcome.get()
        }
    }

    @Sendable private func removeUnusedFiles() async throws {
        let wanted = try await database.read { db in
            let audio = try db.all("SELECT id, audio_version FROM episode") {
                try files.path(of: $0["id"], version: $0["audio_version"])
            }
            let covers = try db.all("SELECT artwork FROM episode UNION SELECT artwork FROM series") {
                try files.path(of: $0["artwork"])
            }
            return Set(audio + covers)
        }
        try await files.removeAll(but: wanted)
    }
}

extension APIError {
    static let noSuchEpisode = APIError(.episodeNotFound)
    static let noSuchSeries = APIError(.seriesNotFound)
}
