import EarshotAPI
import EarshotModel
import SystemSupport

extension Podcasts {
    /// Everything that `body` reads is of one moment, and the listener's own.
    public func read<Value: Sendable>(
        for user: UserID, _ body: @escaping @Sendable (OwnEpisodeReader) throws -> Value
    ) async throws -> Value {
        try await database.read { try body(OwnEpisodeReader(db: $0, user: user)) }
    }

    /// How many of a listener's episodes they have not yet heard to the end.
    public func unheardCount(of user: UserID) async throws -> Int {
        try await read(for: user) { try $0.unheardCount() }
    }

    /// `nil` if the item is none of this listener's episodes.
    func openAudio(of id: ItemID, for user: UserID) async throws -> (item: Item, file: OpenFile)? {
        guard let item = try await read(for: user, { try $0.item(id) }) else { return nil }
        if let file = try await files.open(files.path(of: id, version: item.audioVersion)) {
            return (item, file)
        }
        // It may have been replaced or removed between the two.
        guard try await read(for: user, { try $0.item(id) }) == item else {
            return try await openAudio(of: id, for: user)
        }
        throw APIError(.episodeAudioMissing)
    }
}
