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

    public private(set) var entries: [Entry] = []
    public private(set) var revision = QueueRevision(rawValue: "")
    public private(set) var repeatMode = Repeat.off
    /// The index of the round's first entry. It is never past `position`.
    private(set) var start = 0
    /// The index of the current entry, which every queue but the empty one has.
    private(set) var position = 0
    /// The entries of the list that was added last, in its order.
    private var lastList: [EntryID] = []
    /// While shuffled: the order to go back to.
    private var unshuffled: [EntryID]?
    /// What "Play next" has added, and has not been reached yet. It follows whatever the listener turns to.
    private var requested: [EntryID] = []
    private var playable: Set<ItemID>?
    private var seed: SeededGenerator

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

    private func isPlayable(_ index: Int) -> Bool {
        playable?.contains(entries[index].item.id) ?? true
    }

    private var followingIndex: Int? {
        repeatMode == .one && current?.item.is(.spoken) == false ? position : nextIndex
    }

    private mutating func go(to index: Int?) -> [Effect] {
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

// MARK: Adding

extension Queue {
    private mutating func play(_ items: [Item], index: Int) -> [Effect] {
        if let place = placeInLastList(of: items, index: index) {
            entries[place].item = items[index]
            guard isShuffled, place > position + 1 else { return go(to: place) }
            // What chance put between the two is still to be played.
            _ = move([entries[place].id], before: entries[position + 1].id)
            return go(to: position + 1)
        }
        // A list that is too long is cut down around the chosen item.
        let list = items.dropFirst(min(index, max(items.count - Entry.countLimit, 0))).prefix(
            Entry.countLimit)
        beginRound(with: makeEntries(list))
        return go(to: start + index - list.startIndex)
    }

    private mutating func playShuffled(_ items: [Item]) -> [Effect] {
        let list = makeEntries(items.prefix(Entry.countLimit))
        beginRound(with: seed.shuffled(list))
        lastList = list.map { $0.id }
        unshuffled = lastList
        return go(to: (start..<entries.count).first(where: isPlayable) ?? start)
    }

    /// One that was waiting further on is brought forward.
    private mutating func interpose(_ items: [Item], isAheadOfCurrent: Bool) -> [Effect] {
        let wanted = items.uniqued { $0.id }.prefix(Entry.countLimit / 2)
        guard !wanted.isEmpty else { return [] }
        let list = wanted.map { item in
            Entry(id: upcoming.first { $0.item.id == item.id }?.id ?? seed.makeID(), item: item)
        }
        entries.remove(list.map { $0.id })
        let place = isAheadOfCurrent || entries.isEmpty ? position : position + 1
        entries.insert(contentsOf: list, at: place)

        // Room is made in the past, and failing that at the far end.
        let excess = max(entries.count - Entry.countLimit, 0)
        let dropped = min(excess, place)
        entries.removeFirst(dropped)
        entries.removeLast(excess - dropped)
        start = max(start - dropped, 0)
        revision = seed.makeID()
        return go(to: place - dropped)
    }

    /// Some of that list's entries may since have been moved or removed.
    private func placeInLastList(of items: [Item], index: Int) -> Int? {
        guard items.count == lastList.count else { return nil }
        var wanted: [EntryID: ItemID] = [:]
        for (entry, item) in zip(lastList, items) { wanted[entry] = item.id }
        let isSame = entries.allSatisfy { wanted[$0.id] ?? $0.item.id == $0.item.id }
        return isSame ? entries.index(of: lastList[index]) : nil
    }

    private mutating func beginRound(with list: [Entry]) {
        entries.removeFirst(max(entries.count + list.count - Entry.countLimit, 0))
        start = entries.count
        entries += list
        lastList = list.map { $0.id }
        unshuffled = nil
        revision = seed.makeID()
    }

    private mutating func add(_ wanted: [Entry], isNext: Bool) -> [Effect] {
        let wasEmpty = entries.isEmpty
        let dropped = min(max(entries.count + wanted.count - Entry.countLimit, 0), position)
        let list = wanted.prefix(Entry.countLimit - entries.count + dropped)
        let overflow: [Effect] = list.count < wanted.count ? [.overflowed] : []
        guard !list.isEmpty else { return overflow }

        entries.removeFirst(dropped)
        position -= dropped
        start = max(start - dropped, 0)
        entries.insert(contentsOf: list, at: isNext && !wasEmpty ? position + 1 : entries.count)
        let ids = list.map { $0.id }
        if !isNext { unshuffled? += ids }
        if isNext { requested = ids + requested.prefix(Entry.countLimit - ids.count) }
        // One track is not a list, and leaves the album that is playing as the one just added.
        if list.count > 1 { lastList = ids }
        revision = seed.makeID()
        return (wasEmpty ? go(to: 0) : []) + [.edited(undo: .takeBack(ids, wasNext: isNext))] + overflow
    }

    private mutating func makeEntries(_ items: ArraySlice<Item>) -> [Entry] {
        items.map { Entry(id: seed.makeID(), item: $0) }
    }
}

// MARK: Rearranging

extension Queue {
    private var history: Set<EntryID> { Set(entries[..<start].map { $0.id }) }

    private mutating func remove(_ ids: Set<EntryID>, undo: ([Removal]) -> Event) -> [Effect] {
        var kept: [Entry] = []
        var removals: [Removal] = []
        for (index, entry) in entries.enumerated() {
            if ids.contains(entry.id) {
                removals.append(Removal(entry: entry, predecessor: kept.last?.id, wasHistory: index < start))
            } else {
                kept.append(entry)
            }
        }
        guard !removals.isEmpty else { return [] }

        let successor = entries[position...].first { !ids.contains($0.id) }
        let effects: [Effect] =
            successor?.id == current?.id ? [] : [successor.map { .moved(to: $0) } ?? .ranOut(kept.last)]
        arrange(kept, current: (successor ?? kept.last)?.id, history: history)
        return effects + [.edited(undo: undo(removals))]
    }

    private mutating func putBack(_ removals: [Removal]) -> [Effect] {
        guard entries.count + removals.count <= Entry.countLimit else { return [.overflowed] }
        let present = Set(entries.map { $0.id })
        var history: Set<EntryID> = history
        var followers: [EntryID?: [Entry]] = [:]
        for removal in removals where !present.contains(removal.entry.id) {
            let predecessor = removal.predecessor.flatMap { present.contains($0) ? $0 : nil }
            followers[predecessor, default: []].append(removal.entry)
            if removal.wasHistory { history.insert(removal.entry.id) }
        }
        let wasEmpty = entries.isEmpty
        let whole = (followers[nil] ?? []) + entries.flatMap { [$0] + (followers[$0.id] ?? []) }
        arrange(whole, current: current?.id, history: history)
        let restored = removals.map { $0.entry.id }.filter { !present.contains($0) }
        return (wasEmpty ? go(to: position) : []) + [.edited(undo: .remove(restored))]
    }

    private mutating func move(_ ids: [EntryID], before next: EntryID?) -> [Effect] {
        var moved = entries
        moved.move(ids, before: next)
        guard let last = ids.last, !moved.elementsEqual(entries, by: { $0.id == $1.id }) else { return [] }
        let undo = Event.moveBack(
            ids, before: entries.id(after: last), historyEnd: entries[safe: start - 1]?.id)
        arrange(moved, current: current?.id, history: history.subtracting(ids))
        return [.edited(undo: undo)]
    }

    /// The parts of an audiobook, and what was asked to play next, keep their places.
    private mutating func shuffle() {
        unshuffled = upcoming.map { $0.id }
        let asked = Set(requested)
        func staysInPlace(_ entry: Entry) -> Bool { entry.item.isAudiobook || asked.contains(entry.id) }
        var mixed = seed.shuffled(upcoming.filter { !staysInPlace($0) })[...]
        arrange(upcoming: upcoming.compactMap { staysInPlace($0) ? $0 : mixed.popFirst() })
    }

    /// What was asked to play next stays next.
    private mutating func unshuffle() {
        var ranks: [EntryID: Int] = [:]
        for (rank, id) in (unshuffled ?? []).enumerated() { ranks[id] = rank }
        let ranked = upcoming.map { (entry: $0, rank: ranks[$0.id] ?? -1) }
        unshuffled = nil
        arrange(upcoming: ranked.ordered { $0.rank < $1.rank }.map { $0.entry })
    }

    private mutating func arrange(upcoming: [Entry]) {
        entries.replaceSubrange((position + 1)..., with: upcoming)
        revision = seed.makeID()
    }

    private mutating func arrange(_ new: [Entry], current: EntryID?, history: Set<EntryID>) {
        entries = new
        position = new.index(of: current) ?? 0
        start = new[..<position].lastIndex { history.contains($0.id) }.map { $0 + 1 } ?? 0
        if new.isEmpty { unshuffled = nil }
        revision = seed.makeID()
    }
}
