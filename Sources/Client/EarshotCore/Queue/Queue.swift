import EarshotModel

/// What has been played and what is to come. Playing a list appends it, and never replaces what was there.
///
///     history | the round: played, current, upcoming
///
/// The round begins with the list that was last started. Repeat goes back to its start, and shuffle mixes only
/// what is upcoming, so neither brings the history back.
public struct Queue: Equatable, Sendable {
    public enum Event: Equatable, Sendable {
        case restore([Entry], QueueSnapshot, QueuePlace)
        /// Appends a list, unless it is the one just added, and moves to the item at `index`.
        case play([Item], index: Int)
        /// The same from its first item, and in its own order even if it was added shuffled.
        case playInOrder([Item])
        case playShuffled([Item])
        /// Plays these without leaving the round: ahead of the current entry, which then follows them, or after it.
        case interpose([Item], isAheadOfCurrent: Bool)
        case append([Item])
        case insertNext([Item])
        /// Undoes one of those two.
        case takeBack([EntryID], wasNext: Bool)
        /// Redoes it from where the queue is now, with the same entries.
        case addAgain([Entry], isNext: Bool)
        case jump(to: EntryID)
        /// The same when it is not the listener's choice of what to hear, so that nothing else moves.
        case returnTo(EntryID)
        case next
        case previous
        /// The current item has played to its end.
        case finish
        case remove([EntryID])
        case putBack([Removal])
        case move([EntryID], before: EntryID?)
        /// Also makes history again of all up to that entry.
        case moveBack([EntryID], before: EntryID?, historyEnd: EntryID?)
        case shuffle(Bool)
        case setRepeat(Repeat)
        /// Replaces every copy of an item with newer knowledge of it.
        case update(Item)
        /// Next, previous and finishing pass over all other items, as long as one of these is to be found.
        case restrict(to: Set<ItemID>?)
    }

    public enum Effect: Equatable, Sendable {
        case moved(to: Entry)
        /// The current entry was removed, with nothing after it. This is the last that is left.
        case ranOut(Entry?)
        case edited(undo: Event)
        /// Not even dropping all that was played made room for everything.
        case overflowed
    }

    public enum Repeat: String, NamedCases {
        public static let typeName = "Repeat"

        case off
        case all
        case one
    }

    /// What lies on one side of the current entry.
    public enum Part: String, NamedCases {
        public static let typeName = "QueuePart"

        case history
        case upcoming
    }

    /// An entry that was removed, and where it stood.
    public struct Removal: Equatable, Sendable {
        let entry: Entry
        /// The nearest before it that stayed.
        let predecessor: EntryID?
        let wasHistory: Bool
    }

    public internal(set) var entries: [Entry] = []
    public internal(set) var revision = QueueRevision(rawValue: "")
    public private(set) var repeatMode = Repeat.off
    /// The index of the round's first entry. It is never past `position`.
    var start = 0
    /// The index of the current entry, which every queue but the empty one has.
    var position = 0
    /// The entries of the list that was added last, in its order.
    var lastList: [EntryID] = []
    /// While shuffled: the order to go back to.
    var unshuffled: [EntryID]?
    /// What "Play next" has added, and has not been reached yet. It follows whatever the listener turns to.
    var requested: [EntryID] = []
    private var playable: Set<ItemID>?
    var seed: SeededGenerator

    public init(seed: Int64 = 0) {
        self.seed = SeededGenerator(seed)
    }

    public var current: Entry? { entries[safe: position] }
    public var upcoming: ArraySlice<Entry> { entries.dropFirst(position + 1) }
    public var isShuffled: Bool { unshuffled != nil }
    public var hasPrevious: Bool { position > 0 }
    public var hasNext: Bool { nextIndex != nil }

    /// What plays when the current item ends.
    public var following: Entry? { followingIndex.map { entries[$0] } }

    /// What is still to come, including what repeat brings back.
    var onward: some Sequence<Entry> { onwardIndices.map { entries[$0] } }

    /// Whether no later entry of the same album directly follows. Repeating does not make an album longer.
    var isAtEndOfAlbum: Bool {
        guard let album = current?.item.albumID, let next = followingIndex, next > position else {
            return true
        }
        return entries[next].item.albumID != album
    }

    /// Whether moving on would lead to something else that the restriction allows.
    var hasAlternative: Bool { nextIndex.map { $0 != position && isPlayable($0) } ?? false }

    func ids(of part: Part) -> [EntryID] {
        (part == .history ? entries.prefix(position) : upcoming).map { $0.id }
    }

    func place(at time: Milliseconds) -> QueuePlace? {
        current.map {
            QueuePlace(revision: revision, start: entries[start].id, current: $0.id, position: time)
        }
    }

    func snapshot(with bookmark: Bookmark) -> QueueSnapshot {
        QueueSnapshot(
            lastList: lastList, unshuffled: unshuffled, bookmark: bookmark,
            requested: requested.isEmpty ? nil : requested)
    }

    public mutating func handle(_ event: Event) -> [Effect] {
        switch event {
        case .restore(let entries, let saved, let place):
            return restore(entries, saved, at: place)
        case .play(let items, let index):
            return items.indices.contains(index) ? keepingRequests { $0.play(items, index: index) } : []
        case .playInOrder(let items):
            if isShuffled, !items.isEmpty { lastList = [] }
            return handle(.play(items, index: items.firstIndex { playable?.contains($0.id) ?? true } ?? 0))
        case .playShuffled(let items):
            return items.isEmpty ? [] : keepingRequests { $0.playShuffled(items) }
        case .interpose(let items, let isAhead):
            return interpose(items, isAheadOfCurrent: isAhead)
        case .append(let items):
            return add(makeEntries(items.prefix(Entry.countLimit + 1)), isNext: false)
        case .insertNext(let items):
            return add(makeEntries(items.prefix(Entry.countLimit + 1)), isNext: true)
        case .takeBack(let ids, let wasNext):
            return remove(Set(ids)) { .addAgain($0.map { $0.entry }, isNext: wasNext) }
        case .addAgain(let list, let isNext):
            let present = Set(entries.map { $0.id })
            return add(list.filter { !present.contains($0.id) }, isNext: isNext)
        case .jump(let id):
            return keepingRequests { $0.go(to: $0.entries.index(of: id)) }
        case .returnTo(let id):
            return go(to: entries.index(of: id))
        case .next:
            return go(to: nextIndex)
        case .previous:
            return go(to: (0..<position).last(where: isPlayable) ?? position - 1)
        case .finish:
            return go(to: followingIndex)
        case .remove(let ids):
            return remove(Set(ids)) { .putBack($0) }
        case .putBack(let removals):
            return putBack(removals)
        case .move(let ids, let next):
            return move(ids, before: next)
        case .moveBack(let ids, let next, let historyEnd):
            let effects = move(ids, before: next)
            arrange(entries, current: current?.id, history: history.union([historyEnd].compactMap { $0 }))
            return effects
        case .shuffle(let isOn):
            if isOn != isShuffled, !entries.isEmpty { isOn ? shuffle() : unshuffle() }
        case .setRepeat(let mode):
            repeatMode = mode
        case .update(let item):
            for index in entries.indices where entries[index].item.id == item.id {
                entries[index].item = item
            }
            revision = seed.makeID()
        case .restrict(let items):
            playable = items
        }
        return []
    }

    /// Returns whether any entry changed. The revision stays, or an idle device would claim the latest queue.
    mutating func relabel(_ corrections: ItemCorrections) -> Bool {
        let before = entries
        for index in entries.indices { entries[index].item = corrections.applied(to: entries[index].item) }
        return entries != before
    }
}

// MARK: Moving through it

extension Queue {
    /// Repeat goes back only to music, so that episodes by themselves never loop.
    private var onwardIndices: some Sequence<Int> {
        let again = repeatMode == .off || entries.isEmpty ? 0..<0 : start..<(position + 1)
        return [upcoming.indices, again].joined().lazy.filter {
            $0 > position || !entries[$0].item.is(.spoken)
        }
    }

    private var nextIndex: Int? {
        onwardIndices.first(where: isPlayable) ?? onwardIndices.first { _ in true }
    }

    func isPlayable(_ index: Int) -> Bool {
        playable?.contains(entries[index].item.id) ?? true
    }

    private var followingIndex: Int? {
        repeatMode == .one && current?.item.is(.spoken) == false ? position : nextIndex
    }

    mutating func go(to index: Int?) -> [Effect] {
        guard let index, let entry = entries[safe: index] else { return [] }
        position = index
        requested.removeAll { $0 == entry.id }
        // Going back into the history makes it part of the round again.
        start = min(start, index)
        return [.moved(to: entry)]
    }

    /// Makes a move, and then brings the requested entries that it has left behind to just after the new one.
    private mutating func keepingRequests(_ change: (inout Queue) -> [Effect]) -> [Effect] {
        guard !requested.isEmpty else { return change(&self) }
        let asked = Set(requested)
        requested = upcoming.map { $0.id }.filter(asked.contains)
        let effects = change(&self)
        let waiting = Set(requested)
        let passed = ids(of: .history).filter(waiting.contains)
        if !passed.isEmpty { _ = move(passed, before: upcoming.first?.id) }
        return effects
    }

    private mutating func restore(_ kept: [Entry], _ saved: QueueSnapshot, at place: QueuePlace) -> [Effect] {
        guard entries.isEmpty, kept.count <= Entry.countLimit, Set(kept.map { $0.id }).count == kept.count,
            let index = kept.index(of: place.current)
        else { return [] }
        entries = kept
        lastList = saved.lastList
        unshuffled = saved.unshuffled
        requested = saved.requested ?? []
        revision = place.revision
        start = entries.index(of: place.start) ?? index
        return go(to: index)
    }
}
