import EarshotModel

/// Decides when the queue is worth saving on the device: often enough that being killed loses only seconds.
struct QueueAutosave: Sendable {
    enum Effect: Equatable, Sendable {
        case saveQueue(EntryListPatch, QueueSnapshot)
        case saveBookmark(Bookmark)
    }

    private static let saveInterval: Milliseconds = 5000

    private var saved: QueuePlace?
    private var savedEntries: [Entry] = []
    /// Another tab has saved its own queue since.
    private var isOverwritten = false
    private var hasNewLabels = false

    mutating func noteRestored(_ entries: [Entry], _ place: QueuePlace?) {
        saved = place
        savedEntries = entries
    }

    mutating func overlookMove(from old: QueuePlace?, to new: QueuePlace?) {
        if saved == old { saved = new }
    }

    mutating func noteOverwritten() {
        isOverwritten = true
    }

    mutating func noteRelabelled() {
        hasNewLabels = true
    }

    /// A tab in which nothing has changed saves nothing, and so never undoes what a livelier one has saved.
    mutating func keep(_ player: Player, isLeaving: Bool, at now: Timestamp) -> [Effect] {
        let place = player.place
        let isPlaying = player.playback.status.wantsSound
        let savesLabels = hasNewLabels && !isOverwritten
        guard place != saved || savesLabels else { return [] }
        if let place, let saved, isPlaying, !isLeaving, !savesLabels,
            place.isWithin(Self.saveInterval, of: saved)
        {
            return []
        }

        let bookmark = Bookmark(place: place, time: now)
        let savesEntries = place?.revision != saved?.revision || (isOverwritten && isPlaying) || savesLabels
        saved = place
        guard savesEntries else { return [.saveBookmark(bookmark)] }
        let patch = EntryListPatch(from: savedEntries, to: player.queue.entries)
        isOverwritten = false
        hasNewLabels = false
        savedEntries = player.queue.entries
        return [.saveQueue(patch, player.queue.snapshot(with: bookmark)), .saveBookmark(bookmark)]
    }
}

extension QueuePlace {
    /// Whether only the position differs, and by less than this.
    func isWithin(_ distance: Milliseconds, of other: QueuePlace) -> Bool {
        revision == other.revision && current == other.current && abs(position - other.position) < distance
    }
}
