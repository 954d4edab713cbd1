/// One listening to an item. Sending it again changes nothing.
public struct Play: Equatable, Sendable {
    /// The client makes it.
    public let id: PlayID
    public let item: ItemID
    public let playedAt: Timestamp

    public init(id: PlayID, item: ItemID, playedAt: Timestamp) {
        self.id = id
        self.item = item
        self.playedAt = playedAt
    }
}

/// Plays that are sent together.
public struct Plays: Equatable, Sendable {
    public static let countLimit = 500

    public let plays: [Play]

    public init(_ plays: [Play]) {
        self.plays = plays
    }
}

#if !hasFeature(Embedded)
    extension Play: Codable {}
    extension Plays: Codable {}
#endif
