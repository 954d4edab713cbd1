/// What tells a classical track from the other movements of its work, and from other recordings.
public struct ClassicalLabel: Equatable, Sendable {
    /// Either both are there, or neither.
    public var work: String?
    public var movement: String?
    public var composer: String?
    /// The conductor first, and without the composer.
    public var performers: String?
    /// Of its first release, if that is known.
    public var year: Int?

    public init() {}
}

#if !hasFeature(Embedded)
    extension ClassicalLabel: Codable {}
#endif
