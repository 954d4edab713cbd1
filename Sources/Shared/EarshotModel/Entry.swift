/// One place in a queue or a playlist. An item may be in several.
public struct Entry: Equatable, Sendable {
    /// The most that a queue or a listener's playlist holds.
    public static let countLimit = 20_000

    public let id: EntryID
    public var item: Item

    public init(id: EntryID, item: Item) {
        self.id = id
        self.item = item
    }

    public var slot: Slot { Slot(id: id, item: item.id) }
}

/// An entry as it is sent to the server, which knows the rest of the item.
public struct Slot: Equatable, Sendable {
    public let id: EntryID
    public let item: ItemID

    public init(id: EntryID, item: ItemID) {
        self.id = id
        self.item = item
    }
}

#if !hasFeature(Embedded)
    extension Entry: Codable {}
    extension Slot: Codable {}
#endif
