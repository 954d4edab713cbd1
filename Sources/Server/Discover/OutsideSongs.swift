import Accounts
import EarshotAPI
import EarshotModel
import Items
import Library
import Networking
import ServerCore
import WebServices

/// NetEase's songs as items.
public struct OutsideSongs: Sendable {
    private static let suggestionLimit = 10
    /// Labels are worth only a short wait, since playing finds out anyway.
    private static let labelWaitLimit = Duration.seconds(2)

    let context: DiscoverContext

    public func hotSearches() async throws -> [String] {
        Self.asSuggestions(try await netEase().hotSearches())
    }

    public func suggestions(for text: String) async throws -> [String] {
        let service = try await netEase()
        let text = try text.checkedAsQuery()
        return text.isEmpty ? [] : Self.asSuggestions(try await service.suggestions(for: text))
    }

    public func songs(
        matching text: String, _ page: PageRequest, for viewer: Viewer
    ) async throws -> Page<Item> {
        let service = try await netEase()
        let text = try text.checkedAsQuery()
        let (songs, total) = text.isEmpty ? ([], 0) : try await service.songs(matching: text, page)
        return Page(
            found: try await items(for: Array(songs.prefix(page.limit)), viewer: viewer), at: page,
            total: total)
    }

    /// Stores them, each once, with what may be heard of each.
    func items(for songs: [ListedSong], viewer: Viewer) async throws -> [Item] {
        guard !songs.isEmpty else { return [] }
        let playables = try? await netEase().playables(songs.map(\.key), waitLimit: Self.labelWaitLimit)
        return try await context.database.write { db in
            let table = OutsideItemTable(db: db)
            for song in songs {
                try table.store(song)
                if let playable = playables?[song.key] { try table.setOffer(playable, of: song.id) }
            }
            return try items(songs.map(\.id).uniqued(by: \.self), for: viewer, in: db)
        }
    }

    func recallForgotten() async throws {
        let forgotten = try await context.database.read {
            try OutsideItemTable(db: $0).forgottenSongs(limit: NetEase.pageLimit)
        }
        guard !forgotten.isEmpty, try await context.clients.clientIfOn(NetEase.self) != nil else { return }
        try await recall(forgotten.compactMap(\.songKey))
        context.events.publish(ServerEvent(.playlistsChanged), to: .everyone)
    }

    private func recall(_ keys: [String]) async throws {
        let songs = try await netEase().songs(keys)
        try await context.database.write { db in
            for song in songs { try OutsideItemTable(db: db).store(song) }
        }
    }

    private func netEase() async throws -> NetEase {
        try await context.clients.client(NetEase.self)
    }

    private static func asSuggestions(_ texts: [String]) -> [String] {
        Array(texts.compactMap(\.asName).uniqued(by: \.self).prefix(suggestionLimit))
    }
}

extension OutsideSongs: OutsideItemSource {
    public static let kind = OutsideItem.Kind.song

    public func audio(of id: ItemID, for viewer: Viewer) async throws -> ItemAudio? {
        guard let key = id.songKey else { return nil }
        if try await stored(id, for: viewer) == nil { try await recall([key]) }
        let item = try await stored(id, for: viewer).orNotFound(.item)
        return ItemAudio(item, at: .remote { try await locate(key, for: viewer) })
    }

    private func locate(_ key: String, for viewer: Viewer) async throws -> RemoteAudio {
        let id = Self.kind.id(key)
        let playable = try await netEase().playables([key])[key] ?? nil
        let offered = try await context.database.write { db in
            try OutsideItemTable(db: db).setOffer(playable, of: id)
            return try item(id, for: viewer, in: db).orNotFound(.item)
        }
        guard let playable else {
            throw APIError(.songWithheld(title: offered.title))
        }
        return RemoteAudio(
            of: offered, at: playable.link.fetch, for: playable.life * 0.9, digest: playable.digest)
    }

    private func stored(_ id: ItemID, for viewer: Viewer) async throws -> Item? {
        try await context.database.read { try item(id, for: viewer, in: $0) }
    }
}

extension ListedSong {
    var id: ItemID { OutsideItem.Kind.song.id(key) }
}

extension OutsideItemTable {
    fileprivate func store(_ song: ListedSong) throws {
        let record = Record(
            title: song.title, artist: song.credit, album: song.album, cover: song.cover,
            duration: song.duration)
        try store(record, as: .song, key: song.key)
    }
}

extension Page {
    /// A service may count more than it gives, and then the list ends where it does.
    init(found: [Element], at page: PageRequest, total: Int) {
        self.init(
            items: found, offset: page.offset,
            total: found.isEmpty ? page.offset : max(total, page.offset + found.count))
    }
}
