/// Items as they are after the owner's edits.
public struct CorrectedItems: Equatable, Sendable {
    public let items: [Item]
    /// Where to go on from.
    public let revision: Int64
    public let hasMore: Bool

    public init(items: [Item], revision: Int64, hasMore: Bool) {
        self.items = items
        self.revision = revision
        self.hasMore = hasMore
    }
}

#if !hasFeature(Embedded)
    extension CorrectedItems: Codable {}
#endif
