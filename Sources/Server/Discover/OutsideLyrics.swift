import Accounts
import Cryptography
import Database
import EarshotAPI
import EarshotModel
import Items
import Library
import ServerCore
import Synchronization
import SystemSupport
import Text
import WebServices

/// An item's words: its own if it has any, and otherwise LRCLIB's, which are asked for once and then kept.
public final class OutsideLyrics: Sendable {
    /// All that LRCLIB goes by.
    private struct Song {
        let item: Item
        let artist: String
        let duration: Milliseconds

        init?(_ item: Item) {
            guard let artist = item.artist, let duration = item.duration, !item.is(.spoken), !item.is(.clip)
            else { return nil }
            self.item = item
            self.artist = artist
            self.duration = duration
        }

        var key: String {
            Digest.name(of: "\(item.title)\n\(artist)\n\(item.album ?? "")\n\(duration / 1000)".utf8)
        }
    }

    /// Later words are announced by an event.
    private static let waitLimit = Duration.seconds(1)
    /// After a failure or a slow answer, so that a whole album does not wait in turn.
    private static let rest = Duration.seconds(30)
    private static let missLife: Milliseconds = 14 * 24 * 60 * 60 * 1000

    private let context: DiscoverContext
    private let lookUps = SharedWork<String>()
    private let isSlowUntil = Mutex(ContinuousClock.now)

    init(context: DiscoverContext) {
        self.context = context
    }

    public func lyrics(of id: ItemID, for viewer: Viewer) async throws -> [Lyrics] {
        let (own, item) = try await context.musicLibrary.read(for: viewer) { library -> ([Lyrics], Item?) in
            if let outside = try OutsideItemTable(db: library.db).item(id, for: viewer.user.id) {
                return ([], outside.item)
            }
            let own = try library.lyrics(of: id)
            return (own, own.isEmpty ? try library.source(of: id).item : nil)
        }
        guard let song = item.flatMap(Song.init) else { return own }
        if let known = try await stored(song) { return known }
        guard let service = try await context.clients.clientIfOn(LRCLIB.self) else { return [] }

        let lookUp = Task { try await lookUps.run(song.key) { try await self.lookUp(song, at: service) } }
        guard isSlowUntil.withLock({ $0 <= .now }) else { return [] }
        // A track plays as well without words, so a failure is no error.
        if (try? await lookUp.value(within: Self.waitLimit)) == nil {
            isSlowUntil.withLock { $0 = .now + Self.rest }
        }
        return try await stored(song) ?? []
    }

    /// `nil` if it is time to ask.
    private func stored(_ song: Song) async throws -> [Lyrics]? {
        try await context.database.read { db in
            try db.first(
                """
                SELECT text FROM outside_lyrics
                WHERE song = \(song.key) AND (text IS NOT NULL OR asked_at > \(SQL.now) - \(Self.missLife))
                """
            ) { try [($0["text"] as String?).flatMap(Lyrics.init(parsing:))].compactMap(\.self) }
        }
    }

    private func lookUp(_ song: Song, at service: LRCLIB) async throws {
        let text = try await service.lyrics(
            titled: song.item.title, by: song.artist, on: song.item.album, lasting: song.duration
        )
        .map { String($0.unicodeScalars.prefix(100_000)) }
        _ = try await context.database.write {
            try $0.execute("INSERT OR REPLACE INTO outside_lyrics VALUES (\(song.key), \(text), \(SQL.now))")
        }
        if text != nil { context.events.publish(ServerEvent(.lyricsFound), to: .everyone) }
    }
}
