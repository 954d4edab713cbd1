import EarshotModel

extension Queue {
    mutating func play(_ items: [Item], index: Int) -> [Effect] {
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

    mutating func playShuffled(_ items: [Item]) -> [Effect] {
        let list = makeEntries(items.prefix(Entry.countLimit))
        beginRound(with: seed.shuffled(list))
        lastList = list.map { $0.id }
        unshuffled = lastList
        return go(to: (start..<entries.count).first(where: isPlayable) ?? start)
    }

    /// One that was waiting further on is brought forward.
    mutating func interpose(_ items: [Item], isAheadOfCurrent: Bool) -> [Effect] {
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

    mutating func add(_ wanted: [Entry], isNext: Bool) -> [Effect] {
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

    mutating func makeEntries(_ items: ArraySlice<Item>) -> [Entry] {
        items.map { Entry(id: seed.makeID(), item: $0) }
    }
}
