/// What is wrong with a query or a smart playlist.
public struct QueryProblem: Error, Equatable, Sendable {
    public enum Kind: String, NamedCases {
        public static let typeName = "QueryProblemKind"

        case unknownField
        /// It is unknown, or does not suit its field.
        case unknownComparison
        case badValue
        /// The name lists the playlists that lead back to the first.
        case circularReference
        /// The only one that leaves the query usable: the playlist counts as empty.
        case missingPlaylist
        /// It is past a limit of rules, levels or sort fields.
        case tooComplex
        /// A file is not JSON, or not laid out as a smart playlist.
        case malformed
    }

    public let kind: Kind
    /// The field, value or playlist that it is about.
    public let name: String

    public init(_ kind: Kind, _ name: String) {
        self.kind = kind
        self.name = String(name.unicodeScalars.prefix(500))
    }
}

#if !hasFeature(Embedded)
    extension QueryProblem: Codable {}
    extension QueryProblem.Kind: Codable {}
#endif
