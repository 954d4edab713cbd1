import EarshotModel

/// What the search screen shows.
public struct SearchView: Equatable, Sendable {
    /// For the field.
    public let text: String
    public let stage: Search.Stage
    public let scope: SearchScope
    public let results: SearchResults?
    /// Whether `results` belong to `text` and `scope`, rather than standing in until those that do arrive.
    public let isCurrent: Bool
    /// Whether there are matches beyond `results`.
    public let hasMore: Bool
    public let hasFailed: Bool
    /// Whether an outside service can be searched, and whether that is the chosen scope.
    public let offersOutside: Bool
    public let isOutside: Bool
    /// The searches that it suggests.
    public let outside: [String]
    /// The latest first.
    public let history: [String]
    public let chips: [SearchChip]
    /// `nil` while only one kind is looked through.
    public let overview: SearchOverview?
}

/// What a device keeps of searching, so that the next launch shows it at once, with or without a connection.
public struct SearchSnapshot: Equatable, Sendable {
    /// The number of the stored form. One with a higher number is refused, not misread.
    static let version = 1

    public let text: String
    /// `nil` if the text has not been submitted.
    public let scope: SearchScope?
    public let results: SearchResults?
    public let history: [String]
}
