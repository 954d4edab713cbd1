import Accounts
import EarshotAPI
import EarshotModel
import Items

extension Subscriptions: OutsideItemSource {
    public static let kind = OutsideItem.Kind.episode

    public func audio(of id: ItemID, for viewer: Viewer) async throws -> ItemAudio? {
        guard owns(id) else { return nil }
        return try await ItemAudio(
            stored(id, for: viewer).item, at: .remote { try await locate(id, for: viewer) })
    }

    /// A feed's episode has only one version.
    public func transcript(
        of id: ItemID, version: AudioVersion?, for viewer: Viewer
    ) async throws -> Transcript? {
        owns(id) ? try await feedTranscript(of: id, for: viewer) : nil
    }

    private func locate(_ id: ItemID, for viewer: Viewer) async throws -> RemoteAudio {
        let source = try await read(for: viewer) { try $0.source(of: id) }
        return RemoteAudio(
            of: source.stored.item, at: try source.audio.orNotFound(.recording), for: .seconds(86_400))
    }

    private func stored(_ id: ItemID, for viewer: Viewer) async throws -> OutsideItem {
        try await database.read { try OutsideItemTable(db: $0).item(id, for: viewer.user.id) }.orNotFound(
            .item)
    }
}
