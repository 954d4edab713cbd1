import Accounts
import Catalogs
import EarshotAPI
import EarshotModel
import HTTPClient
import Library
import Outside
import Storage
import Streaming

/// NetEase's songs as items, and the way to the audio of every outside item.
public struct OutsideSongs: Sendable {
    private static let suggestionLimit = 10
    /// Labels are worth only a short wait, since playing finds out anyway.
    private static let labelPatience = Duration.seconds(2)

    let context: Context

    public func hotSearches() async throws -> [String] {
        Self.asSuggestions(try await netEase().hotSearches())
    }

    public func suggestions(for text: String) async throws -> [String] {
        let (service, text) = try await (netEase(), text.checkedAsQuery())
        return text.isEmpty ? [] : Self.asSuggestions(try await service.suggestions(for: text))
    }

    public func songs(
        matching text: String, _ page: PageRequest, for viewer: Viewer
    ) async throws -> Page<Item> {
        let (service, text) = try await (netEase(), text.checkedAsQuery())
        let (songs, total) = text.isEmpty ? ([], 0) : try await service.songs(matching: text, page)
        return Page(
            found: try await items(for: Array(songs.prefix(page.limit)), viewer: viewer), at: page,
            total: total)
    }

    /// Stores them, each once, with what may be heard of each.
    func items(for songs: [ListedSong], viewer: Viewer) async throws -> [Item] {
        guard !songs.isEmpty else { return [] }
        let playables = try? await netEase().playables(songs.map(\.key), patience: Self.labelPatience)
        return try await context.catalog.write(for: viewer) { editor in
            let table = OutsideTable(db: editor.db)
            for song in songs {
                try table.store(song)
                if let playable = playables?[song.key] { try table.note(playable, of: song.id) }
            }
            return try editor.library.outsideItems(songs.map(\.id).uniqued(by: \.self)).map(\.item)
        }
    }

    func recallForgotten() async throws {
        let forgotten = try await context.database.read {
            try OutsideTable(db: $0).forgottenSongs(limit: NetEase.pageLimit)
        }
        guard !forgotten.isEmpty, try await context.clients.clientIfOn(NetEase.self) != nil else { return }
        try await recall(forgotten.compactMap(\.songKey))
        context.events.publish(ServerEvent(.playlistsChanged), to: .everyone)
    }

    private func recall(_ keys: [String]) async throws {
        let songs = try await netEase().songs(keys)
        try await context.database.write { db in
            for song in songs { try OutsideTable(db: db).store(song) }
        }
    }

    private func netEase() async throws -> NetEase {
        try await context.clients.client(NetEase.self)
    }

    private static func asSuggestions(_ texts: [String]) -> [String] {
        Array(texts.compactMap(\.asName).uniqued(by: \.self).prefix(suggestionLimit))
    }
}

extension OutsideSongs: AudioLocator {
    public func item(_ id: ItemID, for viewer: Viewer) async throws -> Item {
        try await stored(id, for: viewer).item
    }

    public func locate(_ id: ItemID, for viewer: Viewer) async throws -> RemoteAudio {
        let known = try await stored(id, for: viewer)
        guard let key = id.songKey else {
            let address = try known.address.flatMap { known.kind == .episode ? WebAddress($0) : nil }
                .orNotFound("recording")
            return RemoteAudio(of: known.item, at: Fetch(address, chosenBy: .user), for: .seconds(86_400))
        }
        let playable = try await netEase().playables([key])[key] ?? nil
        let item = try await context.catalog.write(for: viewer) { editor in
            try OutsideTable(db: editor.db).note(playable, of: id)
            return try editor.library.outsideItem(id).orNotFound("item").item
        }
        guard let playable else {
            throw APIError(
                .withheld, "NetEase does not offer \"\(item.title)\" to this account, or in this region.")
        }
        return RemoteAudio(
            of: item, at: playable.link.fetch, for: playable.life * 0.9, digest: playable.digest)
    }

    private func stored(_ id: ItemID, for viewer: Viewer) async throws -> OutsideItem {
        if let known = try await context.catalog.read(for: viewer, { try $0.outsideItem(id) }) {
            return known
        }
        try await recall([id.songKey.orNotFound("item")])
        return try await context.catalog.read(for: viewer) { try $0.outsideItem(id).orNotFound("item") }
    }
}

extension ListedSong {
    var id: ItemID { OutsideItem.Kind.song.id(key) }
}

extension OutsideTable {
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
