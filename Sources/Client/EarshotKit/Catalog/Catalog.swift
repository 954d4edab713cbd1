import Foundation

/// What a server has, with the last answer to each query kept for when it cannot be reached.
public actor Catalog {
    private nonisolated let queue = DiskQueue()
    private let client: Client
    private let folder: PrivateFolder
    /// The queries that have been fetched since the library last changed.
    private var fresh: Set<String> = []
    private var isOffline = false
    private var isClosed = false

    public nonisolated var unownedExecutor: UnownedSerialExecutor { queue.asUnownedSerialExecutor() }

    init(client: Client, folder: PrivateFolder) {
        self.client = client
        self.folder = folder
    }

    /// The server's answer or, if it cannot be reached, the last one.
    public func read<Value>(_ query: Query<Value>) async throws -> Value {
        if isOffline, let value = saved(query) { return value }
        do {
            return try await fetch(query)
        } catch let failure as ConnectionFailure {
            guard let value = saved(query) else { throw failure }
            return value
        }
    }

    /// The last answer, for drawing at once. One that can no longer be read counts as none.
    public func saved<Value>(_ query: Query<Value>) -> Value? {
        try? folder.read(PrivateFolder.name(for: query.key)) {
            try JSONDecoder().decode(Value.self, from: $0)
        }
    }

    /// What to play or to download for something that a search has found.
    public func items(of hit: SearchHit) async throws -> [Item] {
        switch hit.kind {
        case .artist:
            return try await items(of: ArtistID(rawValue: hit.id))
        case .album:
            return try await read(.tracks(of: AlbumID(rawValue: hit.id))).map(\.item)
        case .playlist:
            return try await read(.entries(of: PlaylistID(rawValue: hit.id))).map(\.item)
        case .track:
            return [try await item(ItemID(rawValue: hit.id))]
        }
    }

    /// With no network, it is known only if it is on the device.
    public func item(_ id: ItemID) async throws -> Item {
        if isOffline, let keys = saved(.searchKeys(of: id)) { return keys.item }
        return try await client.call(API.item, ItemPath(item: id))
    }

    /// The tracks of an artist's own albums, the newest album first.
    public func items(of artist: ArtistID) async throws -> [Item] {
        var items: [Item] = []
        for album in try await read(.albums(of: artist))
        where album.artists.contains(where: { $0.id == artist }) {
            // With no network, the albums that the device knows still play.
            if isOffline, saved(.tracks(of: album.id)) == nil { continue }
            items += try await read(.tracks(of: album.id)).map(\.item)
        }
        return items
    }

    func fetch<Value>(_ query: Query<Value>) async throws -> Value {
        let value = try await query.fetch(client)
        try Task.checkCancellation()
        // A full disk costs only the copy.
        if !isClosed,
            (try? folder.write(JSONEncoder().encode(value), to: PrivateFolder.name(for: query.key))) != nil
        {
            fresh.insert(query.key)
        }
        return value
    }

    func searchKeys(of items: [ItemID]) -> [SearchKeys] {
        items.compactMap { saved(.searchKeys(of: $0)) }
    }

    /// In the queries whose keys start with this.
    func noteChange(in prefix: String) {
        fresh = fresh.filter { !$0.hasPrefix(prefix) }
    }

    func note(isOffline: Bool) {
        self.isOffline = isOffline
    }

    func close() {
        isClosed = true
    }

    /// Fetches it unless that has been done since it last changed.
    func saveIfOutdated(_ query: Query<some Any>) async throws {
        if !fresh.contains(query.key) { _ = try await fetch(query) }
    }
}
