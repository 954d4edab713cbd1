import Accounts
import Database
import EarshotAPI
import EarshotModel

/// Where one kind of playable item comes from: the library's tracks, episodes, outside songs or stations.
///
/// Code that works for any item asks an `ItemRegistry`. A source answers only for its own ids, and only with what
/// the viewer may hear.
public protocol ItemSource: Sendable {
    /// A condition that holds if `column` has the id of an item that `items` would return.
    func condition(forItemIn column: SQL, for viewer: Viewer) -> SQL

    /// Those that can be played now, in any order.
    func items(_ ids: [ItemID], for viewer: Viewer, in db: Connection) throws -> [Item]

    /// Also finds an item by an id that it once had.
    func item(_ id: ItemID, for viewer: Viewer, in db: Connection) throws -> Item?

    /// `nil` for another source's item.
    func audio(of id: ItemID, for viewer: Viewer) async throws -> ItemAudio?

    /// `nil` for another source's item, and for one that is not speech. With a version, it refuses times that belong
    /// to other audio.
    func transcript(of id: ItemID, version: AudioVersion?, for viewer: Viewer) async throws -> Transcript?
}

extension ItemSource {
    public func item(_ id: ItemID, for viewer: Viewer, in db: Connection) throws -> Item? {
        try items([id], for: viewer, in: db).first
    }

    public func transcript(of id: ItemID, version: AudioVersion?, for viewer: Viewer) -> Transcript? { nil }
}
