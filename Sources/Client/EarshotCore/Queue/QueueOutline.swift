import EarshotModel

/// The queue as its page shows it: grouped by album, with groups that fold, and a window onto the rows.
///
/// A track with no neighbour from its album stands alone, so that a shuffled queue is not half headings.
public struct QueueOutline: Sendable {
    /// A row, by its entry. That of a group's heading is the group's first.
    public struct Key: Equatable, Sendable {
        public let entry: EntryID
        public let isGroup: Bool

        public init(entry: EntryID, isGroup: Bool) {
            self.entry = entry
            self.isGroup = isGroup
        }
    }

    public enum Event: Sendable {
        /// Which rows are on or near the screen.
        case show(first: Int, count: Int)
        case toggle(_ row: Key)
        case remove(_ row: Key)
        /// Drops a row above the one that has this index now.
        case drop(_ row: Key, above: Int)
        /// The same for Up next, which has no row indexes: before that entry or, with none, at the end.
        case place(_ row: Key, before: EntryID?)
        /// One step up (-1) or down (1): a track past a track, and a group past a group.
        // codec: by as direction
        case step(_ row: Key, by: Int)
    }

    public enum Effect: Equatable, Sendable {
        /// `subject` is what the edit is called by.
        case edit(Queue.Event, subject: String)
    }

    private struct Row {
        let entry: Int
        let group: Range<Int>
        let isHeading: Bool
        /// Of a heading's group.
        var summary: QueueView.Group?

        var entries: Range<Int> { isHeading ? group : entry..<(entry + 1) }
    }

    static let windowLimit = 200

    private var queue = Queue()
    private var rows: [Row] = []
    private var length: Milliseconds = 0
    /// What the listener has folded or opened, for each entry. Otherwise only the history is folded.
    private var isOpen: [EntryID: Bool] = [:]
    private var window = 0..<0

    public var view: QueueView {
        let shown = window.clamped(to: rows.indices)
        return QueueView(
            rowCount: rows.count, trackCount: queue.entries.count, duration: length, first: shown.lowerBound,
            rows: rows[shown].map { row in
                QueueView.Row(
                    entry: queue.entries[row.entry], group: row.summary,
                    isInGroup: !row.isHeading && row.group.count > 1,
                    isCurrent: row.entries.contains(queue.position), isHistory: row.entry < queue.start)
            })
    }

    mutating func follow(_ new: Queue, isRelabelled: Bool = false) {
        let isSame = new.revision == queue.revision && new.start == queue.start
        queue = new
        if !isSame || isRelabelled { layOut() }
    }

    /// Opens the group of the current entry, and returns the index of its row.
    mutating func revealCurrent() -> Int? {
        guard let row = rows.first(where: { $0.group.contains(queue.position) }) else { return nil }
        setOpen(true, row.group)
        return rows.firstIndex { !$0.isHeading && $0.entry == queue.position }
    }

    mutating func handle(_ event: Event) -> [Effect] {
        switch event {
        case .show(let first, let count):
            let first = first.clamped(to: 0...(2 * Entry.countLimit))
            window = first..<(first + count.clamped(to: 0...Self.windowLimit))
            return []
        case .toggle(let key):
            if let row = row(key), let summary = row.summary { setOpen(!summary.isOpen, row.group) }
            return []
        case .remove(let key):
            return row(key).map { [.edit(.remove(ids(of: $0)), subject: name(of: $0))] } ?? []
        case .drop(let key, let index):
            return move(row(key), before: rows[safe: max(index, 0)]?.entry ?? queue.entries.count)
        case .place(let key, let next):
            guard let next else { return move(row(key), before: queue.entries.count) }
            return queue.entries.index(of: next).map { move(row(key), before: $0) } ?? []
        case .step(let key, let steps):
            guard let row = row(key) else { return [] }
            let neighbour = steps < 0 ? row.entries.lowerBound - 1 : row.entries.upperBound
            guard let group = rows.first(where: { $0.group.contains(neighbour) })?.group else { return [] }
            let passed = row.isHeading ? group : neighbour..<(neighbour + 1)
            return move(row, before: steps < 0 ? passed.lowerBound : passed.upperBound)
        }
    }

    /// A track is found also while its group is folded, because Up next shows it all the same.
    private func row(_ key: Key) -> Row? {
        guard let entry = queue.entries.firstIndex(where: { $0.id == key.entry }),
            let first = rows.first(where: { $0.group.contains(entry) })
        else { return nil }
        if !key.isGroup { return Row(entry: entry, group: first.group, isHeading: false) }
        return first.isHeading && first.entry == entry ? first : nil
    }

    private func ids(of row: Row) -> [EntryID] {
        queue.entries[row.entries].map { $0.id }
    }

    private func name(of row: Row) -> String {
        let item = queue.entries[row.entry].item
        return row.isHeading ? item.album ?? item.title : item.title
    }

    private func move(_ row: Row?, before index: Int) -> [Effect] {
        guard let row else { return [] }
        return [.edit(.move(ids(of: row), before: queue.entries[safe: index]?.id), subject: name(of: row))]
    }

    private mutating func setOpen(_ value: Bool, _ group: Range<Int>) {
        for entry in queue.entries[group] { isOpen[entry.id] = value }
        layOut()
    }

    private mutating func layOut() {
        rows = []
        length = queue.entries.length
        var first = 0
        while first < queue.entries.count {
            let group = group(from: first)
            let summary = group.count > 1 ? summary(of: group) : nil
            if summary != nil {
                rows.append(Row(entry: first, group: group, isHeading: true, summary: summary))
            }
            if summary?.isOpen ?? true {
                rows += group.map { Row(entry: $0, group: group, isHeading: false) }
            }
            first = group.upperBound
        }
    }

    private func group(from first: Int) -> Range<Int> {
        let album = queue.entries[first].item.albumID
        let limit = first < queue.start ? queue.start : queue.entries.count
        let end = queue.entries[(first + 1)..<limit].firstIndex { album == nil || $0.item.albumID != album }
        return first..<(end ?? limit)
    }

    private func summary(of group: Range<Int>) -> QueueView.Group {
        let entries = queue.entries[group]
        let first = entries[group.lowerBound]
        return QueueView.Group(
            artist: entries.allSatisfy { $0.item.artist == first.item.artist } ? first.item.artist : nil,
            trackCount: group.count, duration: entries.length,
            isOpen: isOpen[first.id] ?? (group.lowerBound >= queue.start))
    }
}
