/// Rules over tags, files and a listener's marks, with an order and a limit. Sorted and filtered lists, smart
/// playlists and OpenSubsonic's lists are all such queries.
///
///     LibraryQuery(where: [QueryRule(.genre, .equals, "Jazz")], orderBy: [SortTerm(.year, isDescending: true)])
public struct LibraryQuery: Equatable, Sendable {
    public static let ruleLimit = 2000
    /// How many levels of groups there may be.
    public static let depthLimit = 6
    public static let sortTermLimit = 10

    /// The first holds the others. With none, everything matches.
    public var groups: [RuleGroup]
    /// With none, it is by title.
    public var order: [SortTerm]
    public var limit: Int?
    /// Of all that matches. It counts only if there is no `limit`.
    public var limitPercent: Int?
    /// How many to leave out at the start.
    public var offset: Int?
    /// The same number gives the same random order.
    public var seed: Int64?

    public init(groups: [RuleGroup], order: [SortTerm] = []) {
        self.groups = groups
        self.order = order
    }

    /// For what meets all of the rules.
    public init(where rules: [QueryRule] = [], orderBy order: [SortTerm] = []) {
        self.init(groups: [RuleGroup(.all, rules: rules)], order: order)
    }

    /// Those of every group.
    public var rules: [QueryRule] { groups.flatMap { $0.rules } }
}

/// Rules, and further groups, of which all or any must hold. One with nothing in it is ignored.
public struct RuleGroup: Equatable, Sendable {
    public enum Match: String, NamedCases {
        public static let typeName = "RuleMatch"

        case all
        case any
    }

    public var match: Match
    public var rules: [QueryRule]
    /// The index of the earlier group that it is in. Only the first has none.
    public var parent: Int?

    public init(_ match: Match, rules: [QueryRule], parent: Int? = nil) {
        self.match = match
        self.rules = rules
        self.parent = parent
    }
}

/// One condition, such as "year is between 1990 and 1999".
public struct QueryRule: Equatable, Sendable {
    public var field: QueryField
    public var comparison: RuleComparison
    /// Numbers are decimal, dates are `YYYY-MM-DD`, flags are `true` or `false`, and `inTheLast` counts days.
    /// `equals` and `notEquals` take any number of ids.
    public var values: [String]
    /// Whose field it is, as in the rating of a track's album. By default, that of what is listed.
    public var subject: QuerySubject?
    /// For the field `tag`: its name in capitals, such as `CATALOGNUMBER`.
    public var tag: String?

    public init(
        _ field: QueryField, of subject: QuerySubject? = nil, _ comparison: RuleComparison, values: [String]
    ) {
        self.field = field
        self.comparison = comparison
        self.values = values
        self.subject = subject
    }

    public init(
        _ field: QueryField, of subject: QuerySubject? = nil, _ comparison: RuleComparison,
        _ values: String...
    ) {
        self.init(field, of: subject, comparison, values: values)
    }
}

/// One field to sort by. What lacks it comes last, but a missing rating or play counts as the lowest.
public struct SortTerm: Equatable, Sendable {
    public var field: QueryField
    public var isDescending: Bool
    /// As in `QueryRule`.
    public var subject: QuerySubject?

    public init(_ field: QueryField, of subject: QuerySubject? = nil, isDescending: Bool = false) {
        self.field = field
        self.isDescending = isDescending
        self.subject = subject
    }
}

/// What a query lists.
public enum QuerySubject: String, NamedCases {
    public static let typeName = "QuerySubject"

    case track
    case album
    case artist
}

#if !hasFeature(Embedded)
    extension LibraryQuery: Codable {}
    extension RuleGroup: Codable {}
    extension RuleGroup.Match: Codable {}
    extension QueryRule: Codable {}
    extension SortTerm: Codable {}
    extension QuerySubject: Codable {}
#endif
