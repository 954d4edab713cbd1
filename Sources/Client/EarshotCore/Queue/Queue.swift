import EarshotModel

/// What has been played and what is to come. Playing a list appends it, and never replaces what was there.
public struct Queue: Equatable, Sendable {
    public struct Entry: Equatable, Sendable {
        public let id: EntryID
        public var item: Item
    }

    public enum Event: Sendable {
        /// Makes the ids of new entries differ from those of every other launch and device.
        case seed(Int64)
        case restore([Entry], current: EntryID)
        /// Appends a list, unless the queue already ends with it, and moves to the item at `index`.
        case play([Item], index: Int)
        case jump(to: EntryID)
        case next
        case previous
        /// Replaces every copy of an item with newer knowledge of it.
        case update(Item)
    }

    public enum Effect: Equatable, Sendable {
        case moved(to: Entry)
    }

    /// Past this, the oldest history is dropped. A longer list is cut down around the chosen item.
    public static let entryLimit = 20_000

    public private(set) var entries: [Entry] = []
    private var position: Int?
    private var seed: Int64 = 0
    private var entriesMade: Int64 = 0

    public init() {}

    public var current: Entry? { position.map { entries[$0] } }

    /// The entries after the current one.
    public var upcoming: ArraySlice<Entry> { position.map { entries[($0 + 1)...] } ?? [] }

    public var hasPrevious: Bool { (position ?? 0) > 0 }

    public mutating func handle(_ event: Event) -> [Effect] {
        switch event {
        case .seed(let seed):
            self.seed = seed
            return []
        case .restore(let saved, let current):
            guard entries.isEmpty, saved.count <= Self.entryLimit,
                let index = saved.firstIndex(where: { $0.id == current })
            else { return [] }
            entries = saved
            return move(to: index)
        case .play(let items, let index):
            return items.indices.contains(index) ? play(items, index: index) : []
        case .jump(let id):
            return move(to: entries.firstIndex { $0.id == id })
        case .next:
            return move(to: position.map { $0 + 1 })
        case .previous:
            return move(to: position.map { $0 - 1 })
        case .update(let item):
            for index in entries.indices where entries[index].item.id == item.id {
                entries[index].item = item
            }
            return []
        }
    }

    private mutating func play(_ items: [Item], index: Int) -> [Effect] {
        let list = items.dropFirst(min(index, max(items.count - Self.entryLimit, 0))).prefix(Self.entryLimit)
        let tail = entries.suffix(list.count)
        if tail.elementsEqual(list, by: { $0.item.id == $1.id }) {
            for (place, item) in zip(tail.indices, list) { entries[place].item = item }
        } else {
            for item in list { entries.append(makeEntry(for: item)) }
            entries.removeFirst(max(entries.count - Self.entryLimit, 0))
        }
        return move(to: entries.count - list.endIndex + index)
    }

    private mutating func makeEntry(for item: Item) -> Entry {
        entriesMade += 1
        return Entry(id: EntryID(rawValue: "\(seed)-\(entriesMade)"), item: item)
    }

    private mutating func move(to index: Int?) -> [Effect] {
        guard let index, entries.indices.contains(index) else { return [] }
        position = index
        return [.moved(to: entries[index])]
    }
}
