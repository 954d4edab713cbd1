import Database
import EarshotModel

/// A write transaction on behalf of a viewer.
public struct LibraryEditor {
    /// Sees what the transaction has changed so far.
    public let library: LibraryReader

    /// Its connection must be in a write transaction.
    public init(library: LibraryReader) {
        self.library = library
    }

    /// For another module to change its own tables in the same transaction.
    public var db: Connection { library.db }

    var userID: UserID { library.viewer.user.id }

    /// For `FROM`: a table `song` that has the item's present `id`, if it is music that the listener may see.
    func song(_ item: ItemID) -> SQL {
        item.songKey != nil
            ? "(SELECT \(item) AS id) AS song"
            : "(SELECT track.id FROM \(library.everyTrack) AND track.id = \(LibraryReader.current(item))) AS song"
    }
}
