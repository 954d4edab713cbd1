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

    /// The limit that a query exceeds, or what is wrong with its structure.
    public enum Detail: String, NamedCases {
        public static let typeName = "QueryProblemDetail"

        case tooManyRules
        case tooManySortFields
        case tooManyLevels
        case tooManyLinkedPlaylists
        case valuesTooLarge
        case fileTooLarge
        case notJSON
        case groupMissing
        case groupNotAList
        case parentMissing
        case comparisonMissing
        case fieldMissing
    }

    public let kind: Kind
    /// The field, value or playlist that it is about. With a detail, that detail in English.
    public let name: String
    /// For `tooComplex` and `malformed`.
    public var detail: Detail?
    /// The detail's limit, the key that it is about, or the JSON parser's message.
    public var value: String?
    /// The playlist that has the problem, if the rules only refer to it.
    public var playlist: String?

    public init(_ kind: Kind, _ name: String) {
        self.kind = kind
        self.name = String(name.unicodeScalars.prefix(500))
    }

    public init(_ detail: Detail, value: String? = nil) {
        let value = value.map { String($0.unicodeScalars.prefix(400)) }
        self.init(detail.kind, detail.english(with: value ?? ""))
        self.detail = detail
        self.value = value
    }

    public init(_ detail: Detail, limit: Int) {
        self.init(detail, value: String(limit))
    }

    /// As it is reported for rules that refer to this playlist.
    public func inPlaylist(named playlist: String) -> QueryProblem {
        var problem = QueryProblem(kind, "\(playlist) → \(name)")
        problem.detail = detail
        problem.value = value
        problem.playlist = playlist
        return problem
    }
}

extension QueryProblem.Detail {
    fileprivate var kind: QueryProblem.Kind {
        switch self {
        case .tooManyRules, .tooManySortFields, .tooManyLevels, .tooManyLinkedPlaylists, .valuesTooLarge,
            .fileTooLarge:
            .tooComplex
        case .notJSON, .groupMissing, .groupNotAList, .parentMissing, .comparisonMissing, .fieldMissing:
            .malformed
        }
    }

    fileprivate func english(with value: String) -> String {
        switch self {
        case .tooManyRules: "\(value) rules"
        case .tooManySortFields: "\(value) sort fields"
        case .tooManyLevels: "\(value) levels of groups"
        case .tooManyLinkedPlaylists: "\(value) playlists that each refer to the next"
        case .valuesTooLarge: "\(value) KB of values"
        case .fileTooLarge: "\(value) MB"
        case .notJSON: value.isEmpty ? "it is not valid JSON" : "it is not valid JSON (\(value))"
        case .groupMissing: "it needs either \"all\" or \"any\""
        case .groupNotAList: "\"\(value)\" must be a list"
        case .parentMissing: "each group but the first needs an earlier one as its parent"
        case .comparisonMissing: "each rule must name a comparison"
        case .fieldMissing: "\"\(value)\" must name a field"
        }
    }
}

#if !hasFeature(Embedded)
    extension QueryProblem: Codable {}
    extension QueryProblem.Kind: Codable {}
    extension QueryProblem.Detail: Codable {}
#endif
