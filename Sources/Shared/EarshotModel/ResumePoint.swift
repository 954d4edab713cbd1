/// How far a listener has come in a spoken item, on whichever device.
public struct ResumePoint: Equatable, Sendable {
    public let item: ItemID
    /// Where to go on from. It is 0 again once the end has been reached.
    public let position: Milliseconds
    public let isHeard: Bool
    /// Of two for one item, the later stands.
    public let changedAt: Timestamp

    public init(item: ItemID, position: Milliseconds, isHeard: Bool, changedAt: Timestamp) {
        self.item = item
        self.position = position
        self.isHeard = isHeard
        self.changedAt = changedAt
    }
}

#if !hasFeature(Embedded)
    extension ResumePoint: Codable {}
#endif
