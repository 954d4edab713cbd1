import Accounts
import Cryptography
import Database
import EarshotAPI
import EarshotModel
import Library
import ServerCore
import Synchronization
import SystemSupport
import WebServices

/// Artists' biographies from Last.fm, which are asked for when someone first looks, and then kept.
public final class ArtistBiographies: Sendable {
    private typealias Stored = (biography: ArtistBiography, isFresh: Bool)

    /// A later answer is announced by an event.
    private static let waitLimit = Duration.seconds(2)
    /// After a failure or a slow answer, so that an app that goes through every artist does not wait for each.
    private static let rest = Duration.seconds(30)
    private static let life: Milliseconds = 14 * 24 * 60 * 60 * 1000

    private let context: DiscoverContext
    private let lookUps = SharedWork<String>()
    private let isSlowUntil = Mutex(ContinuousClock.now)

    init(context: DiscoverContext) {
        self.context = context
    }

    /// Empty if Last.fm is off, has none, fails or is slow. An old one is returned at once, and renewed.
    public func biography(
        of id: ArtistID, in language: Language, for viewer: Viewer
    ) async throws
        -> ArtistBiography
    {
        let artist = try await context.musicLibrary.read(for: viewer) { try $0.artist(id) }
        guard artist.kind == .named, let service = try await context.clients.clientIfOn(LastFM.self) else {
            return ArtistBiography()
        }
        let key = Digest.name(of: "\(artist.name)\n\(artist.musicBrainzID ?? "")\n\(language.rawValue)".utf8)
        let known = try await stored(key)
        if let known, known.isFresh { return known.biography }

        let lookUp = Task {
            try await lookUps.run(key) {
                try await self.store(service.biography(of: artist, in: language), as: key)
            }
        }
        if known == nil, await finishesInTime(lookUp) {
            return try await stored(key)?.biography ?? ArtistBiography()
        }
        let shown = known?.biography ?? ArtistBiography()
        Task {
            try await lookUp.value
            guard let found = try await stored(key), found.biography != shown else { return }
            context.events.publish(ServerEvent(.discoveryChanged), to: .user(viewer.user.id))
        }
        return shown
    }

    func removeAll() async throws {
        _ = try await context.database.write { try $0.execute("DELETE FROM artist_biography") }
    }

    /// An artist's page is whole without a biography, so a failure is no error.
    private func finishesInTime(_ lookUp: Task<Void, any Error>) async -> Bool {
        guard isSlowUntil.withLock({ $0 <= .now }) else { return false }
        if (try? await lookUp.value(within: Self.waitLimit)) != nil { return true }
        if !Task.isCancelled { isSlowUntil.withLock { $0 = .now + Self.rest } }
        return false
    }

    private func stored(_ key: String) async throws -> Stored? {
        try await context.database.read { db in
            try db.first(
                """
                SELECT biography, asked_at > \(SQL.now) - \(Self.life) AS is_fresh FROM artist_biography
                WHERE artist = \(key)
                """
            ) { try Stored($0.json("biography"), $0["is_fresh"]) }
        }
    }

    private func store(_ biography: ArtistBiography, as key: String) async throws {
        _ = try await context.database.write {
            try $0.execute(
                "INSERT OR REPLACE INTO artist_biography VALUES (\(key), \(json: biography), \(SQL.now))")
        }
    }
}
