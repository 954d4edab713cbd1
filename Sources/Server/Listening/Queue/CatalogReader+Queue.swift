import Database
import EarshotAPI
import EarshotModel
import Library
import Podcasts
import Storage

extension CatalogReader {
    public func savedQueue() throws -> SavedQueue? {
        try db.first("SELECT * FROM queue WHERE user_id = \(viewer.user.id)") { row in
            let interrupted = try (row["interrupted"] as EntryID?).map {
                try InterruptedTrack(entry: $0, position: row["interrupted_position"])
            }
            let place = try QueuePlace(
                revision: row["revision"], start: row["start"], current: row["current"],
                position: row["position"], interrupted: interrupted)
            return try SavedQueue(device: row["device"], place: place, changedAt: row["changed_at"])
        }
    }

    /// With no more than the latest `history` entries of its history.
    public func savedQueueEntries(history: Int?, _ page: PageRequest) throws -> Page<Entry> {
        let start: Int? = try db.first(
            "SELECT place FROM queue JOIN queue_entry USING (user_id) WHERE user_id = \(viewer.user.id) AND id = start"
        ) { try $0["place"] }
        let first = (start ?? 0) - (history ?? Entry.countLimit)
        let isWanted: SQL = "entry.user_id = \(viewer.user.id) AND place >= \(first)"
        let music = Selection(
            joining: """
                JOIN queue_entry AS entry
                ON track.id = coalesce((SELECT successor FROM alias WHERE alias.id = entry.item), entry.item)
                """, where: isWanted, orderBy: "entry.place")
        let episodes = try podcasts.items(
            joining: "JOIN queue_entry AS entry ON entry.item = episode.id AND \(isWanted)",
            with: Placement.columns, decode: Placement.init)
        guard !episodes.isEmpty else { return try entries(music, page) }

        // All that can stand on the page is among the episodes and the tracks up to its end.
        let leading = PageRequest(limit: page.offset + min(page.limit, Entry.countLimit))
        let tracks = try items(music, leading, with: Placement.columns, decode: Placement.init)
        let merged = (tracks.rows + episodes).sorted { $0.detail.place < $1.detail.place }
        return Page(
            items: merged.dropFirst(page.offset).prefix(page.limit).map {
                Entry(id: $0.detail.id, item: $0.item)
            },
            offset: page.offset, total: tracks.total + episodes.count)
    }
}

/// Where an item stands in the saved queue.
private struct Placement {
    static let columns: SQL = "entry.id AS entry_id, entry.place"

    let id: EntryID
    let place: Int

    init(row: Row) throws {
        (id, place) = try (row["entry_id"], row["place"])
    }
}
