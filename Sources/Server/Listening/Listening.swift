import Accounts
import EarshotAPI
import EarshotModel
import Events
import Library

/// Takes a listener's changes, and tells their other devices.
public struct Listening: Sendable {
    private let catalog: Catalog
    private let events: EventHub

    public init(catalog: Catalog, events: EventHub) {
        self.catalog = catalog
        self.events = events
    }

    /// One transaction of changes to the viewer's plays, stars or playlists.
    @discardableResult
    public func edit<Value: Sendable>(
        for viewer: Viewer, _ body: @escaping @Sendable (CatalogEditor) throws -> Value
    ) async throws -> Value {
        let value = try await catalog.write(for: viewer, body)
        events.publish(.listeningChanged, to: .user(viewer.user.id))
        return value
    }

    public func save(_ update: QueueUpdate, for viewer: Viewer) async throws -> QueueReceipt {
        let receipt = try await catalog.write(for: viewer) { try $0.save(update) }
        events.publish(.queueChanged, to: .user(viewer.user.id))
        return receipt
    }
}
