import Database
import EarshotAPI
import EarshotModel
import Items
import Library

/// A listener's lists that may hold items of any source. What cannot be played is left out.
public struct ItemLists {
    private let library: LibraryReader
    private let registry: ItemRegistry

    public init(_ library: LibraryReader, items registry: ItemRegistry) {
        self.library = library
        self.registry = registry
    }

    public func entries(of playlist: PlaylistID, _ page: PageRequest) throws -> Page<Entry> {
        try entries(in: library.entryRows(of: playlist), page)
    }

    /// With no more than the latest `history` entries of its history.
    public func savedQueueEntries(history: Int?, _ page: PageRequest) throws -> Page<Entry> {
        try entries(in: library.queue.entryRows(history: history), page)
    }

    /// The latest first.
    public func history(_ page: PageRequest) throws -> Page<PastPlay> {
        let rows: SQL = "SELECT item, played_at FROM play_view WHERE user_id = \(library.viewer.user.id)"
        let plays = try registry.page(
            page, of: rows, orderBy: "played_at DESC", for: library.viewer, in: library.db,
            detail: { try $0["played_at"] }, element: { PastPlay(item: $0, playedAt: $1, playCount: 0) })
        let marks = try library.marks(of: plays.items.map(\.item.id.rawValue))
        let counted = plays.items.map { play in
            let count = marks[play.item.id.rawValue]?.playCount ?? 0
            return PastPlay(item: play.item, playedAt: play.playedAt, playCount: count)
        }
        return Page(items: counted, offset: plays.offset, total: plays.total)
    }

    private func entries(in rows: SQL, _ page: PageRequest) throws -> Page<Entry> {
        try registry.page(
            page, of: rows, orderBy: "place", for: library.viewer, in: library.db,
            detail: { try $0["id"] }, element: { Entry(id: $1, item: $0) })
    }
}
