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

extension [ResumePoint] {
    /// The index of the part of an audiobook to go on with, given points that are the latest first. `nil` for a book
    /// that has not been begun, or has been finished.
    public func placeInBook(_ parts: [Item]) -> Int? {
        let ids = Set(parts.map { $0.id })
        guard let latest = first(where: { ids.contains($0.item) && ($0.position > 0 || $0.isHeard) }),
            let index = parts.firstIndex(where: { $0.id == latest.item })
        else { return nil }
        let place = latest.position > 0 ? index : index + 1
        return place < parts.count ? place : nil
    }
}

#if !hasFeature(Embedded)
    extension ResumePoint: Codable {}
#endif
