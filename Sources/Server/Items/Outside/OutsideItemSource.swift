import Accounts
import Database
import EarshotModel

/// The source of one kind of outside item. It need only say where their audio is.
public protocol OutsideItemSource: ItemSource {
    static var kind: OutsideItem.Kind { get }
}

extension OutsideItemSource {
    public func condition(forItemIn column: SQL, for viewer: Viewer) -> SQL {
        """
        EXISTS (
            SELECT 1 FROM outside_item AS outside WHERE outside.id = \(column) AND outside.kind = \(Self.kind)
            AND \(OutsideItemTable.isVisible(to: viewer.user.id)))
        """
    }

    public func items(_ ids: [ItemID], for viewer: Viewer, in db: Connection) throws -> [Item] {
        let own = ids.filter(owns)
        return own.isEmpty ? [] : try OutsideItemTable(db: db).items(own, for: viewer.user.id).map(\.item)
    }

    /// Whether the id is of this kind, whether or not there is such an item.
    public func owns(_ id: ItemID) -> Bool {
        id.outside?.kind == Self.kind
    }
}
