import EarshotAPI
import EarshotModel
import Library
import Podcasts
import ServerCore

extension QueueEditor {
    /// Saves the queue of an app that sends all of it each time, and has no ids for its entries.
    public func save(
        _ items: [ItemID], at index: Int, position: Milliseconds, from app: AppName
    ) throws {
        guard items.indices.contains(index) else {
            throw APIError(.badRequest, "The current track must be in the queue.")
        }
        // While only the place moves, the entries are neither written again nor fetched again by other devices.
        let saved = try reader.savedQueue()
        let old = try reader.savedSlots()
        let kept = saved.flatMap { saved in
            saved.device == app.device && old.map(\.item) == items
                ? KeptEntries(revision: saved.place.revision, count: old.count) : nil
        }
        let revision = kept?.revision ?? .unique()
        let slots =
            kept != nil
            ? old : items.enumerated().map { Slot(id: EntryID(rawValue: "\(revision)-\($0)"), item: $1) }
        let place = QueuePlace(
            revision: revision, start: slots[0].id, current: slots[index].id,
            position: min(position, ResumePointTable.longestEpisode))
        _ = try save(
            QueueUpdate(
                device: app.device, place: place, kept: kept, entries: kept == nil ? slots : [], age: 0))
        // Apps save a position of 0 before they look for a bookmark.
        if position > 0 {
            try ResumePointTable(db: db, user: user).reportPosition(position, in: items[index])
        }
    }

    /// Whichever device saved it.
    public func clear() throws {
        try db.execute("DELETE FROM queue WHERE user_id = \(user)")
    }
}
