import EarshotModel

extension Queue {
    var history: Set<EntryID> { Set(entries[..<start].map { $0.id }) }

    mutating func remove(_ ids: Set<EntryID>, undo: ([Removal]) -> Event) -> [Effect] {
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

    mutating func putBack(_ removals: [Removal]) -> [Effect] {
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

    mutating func move(_ ids: [EntryID], before next: EntryID?) -> [Effect] {
        var moved = entries
        moved.move(ids, before: next)
        guard let last = ids.last, !moved.elementsEqual(entries, by: { $0.id == $1.id }) else { return [] }
        let undo = Event.moveBack(
            ids, before: entries.id(after: last), historyEnd: entries[safe: start - 1]?.id)
        arrange(moved, current: current?.id, history: history.subtracting(ids))
        return [.edited(undo: undo)]
    }

    /// The parts of an audiobook, and what was asked to play next, keep their places.
    mutating func shuffle() {
        unshuffled = upcoming.map { $0.id }
        let asked = Set(requested)
        func staysInPlace(_ entry: Entry) -> Bool { entry.item.isAudiobook || asked.contains(entry.id) }
        var mixed = seed.shuffled(upcoming.filter { !staysInPlace($0) })[...]
        arrange(upcoming: upcoming.compactMap { staysInPlace($0) ? $0 : mixed.popFirst() })
    }

    /// What was asked to play next stays next.
    mutating func unshuffle() {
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

    mutating func arrange(_ new: [Entry], current: EntryID?, history: Set<EntryID>) {
        entries = new
        position = new.index(of: current) ?? 0
        start = new[..<position].lastIndex { history.contains($0.id) }.map { $0 + 1 } ?? 0
        if new.isEmpty { unshuffled = nil }
        revision = seed.makeID()
    }
}
