import EarshotModel

/// A smart playlist to start from.
public enum RuleTemplate: String, NamedCases {
    public static let typeName = "RuleTemplate"

    case topRated
    case recentlyAdded
    case mostPlayed
    case neverPlayed
    case forgottenFavourites

    private static let trackLimit = 100

    public var query: LibraryQuery {
        var query = LibraryQuery(groups: groups, order: [order])
        query.limit = self == .topRated || self == .recentlyAdded ? nil : Self.trackLimit
        return query
    }

    private var groups: [RuleGroup] {
        let isLiked = QueryRule(.rating, .greaterThan, "3")
        return switch self {
        case .topRated:
            [RuleGroup(.all, rules: [isLiked])]
        case .recentlyAdded:
            [
                RuleGroup(
                    .all,
                    rules: [QueryRule(.dateAdded, .inTheLast, "30"), QueryRule(.audiobook, .equals, "false")])
            ]
        case .mostPlayed:
            [RuleGroup(.all, rules: [QueryRule(.playCount, .greaterThan, "0")])]
        case .neverPlayed:
            [RuleGroup(.all, rules: [QueryRule(.playCount, .equals, "0")])]
        case .forgottenFavourites:
            [
                RuleGroup(.all, rules: [QueryRule(.lastPlayed, .notInTheLast, "90")]),
                RuleGroup(.any, rules: [QueryRule(.favourite, .equals, "true"), isLiked], parent: 0),
            ]
        }
    }

    private var order: SortTerm {
        switch self {
        case .topRated: SortTerm(.rating, isDescending: true)
        case .recentlyAdded: SortTerm(.dateAdded, isDescending: true)
        case .mostPlayed: SortTerm(.playCount, isDescending: true)
        case .neverPlayed, .forgottenFavourites: SortTerm(.random)
        }
    }
}
