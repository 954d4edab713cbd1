import EarshotModel
import Library

/// The saved queue for another maker's app: without its history, and with nothing but recordings.
public struct AppQueue: Sendable {
    /// Never empty.
    public let recordings: [TrackOrEpisode]
    public let index: Int
    public let position: Milliseconds
    public let changedAt: Timestamp
    /// `nil` if Earshot's own app saved it.
    public let changedBy: AppName?
}

extension LibraryReader {
    /// If the current entry is left out, the queue is at the start of the next that is not, or else of the last.
    public func appQueue() throws -> AppQueue? {
        guard let saved = try queue.savedQueue() else { return nil }
        let slots = try queue.savedSlots()
        let current = slots.firstIndex { $0.id == saved.place.current } ?? 0
        let shown = try withRecordings(Array(slots.indices)) { slots[$0].item }
        guard !shown.isEmpty else { return nil }
        let index = shown.firstIndex { $0.row >= current } ?? shown.count - 1
        return AppQueue(
            recordings: shown.map(\.recording), index: index,
            position: slots[shown[index].row].id == saved.place.current ? saved.place.position : 0,
            changedAt: saved.changedAt, changedBy: AppName(of: saved.device))
    }
}
