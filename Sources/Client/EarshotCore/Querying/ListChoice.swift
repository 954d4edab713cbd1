import EarshotModel

/// How a listener has sorted and filtered a list of songs, albums or artists.
public struct ListChoice: Equatable, Sendable {
    /// A filter that is on or off.
    public enum Flag: String, NamedCases {
        public static let typeName = "ListFlag"

        case favourite
        case unplayed
        case downloaded
        case lossless
    }

    /// With none, the list has its own order.
    public var sort: SortTerm?
    /// Keeps a random order the same from page to page.
    public var seed: Int64?
    public var flags: [Flag] = []
    public var genre: String?
    /// Its first year.
    public var decade: Int?
    public var region: String?

    public init() {}

    /// Names start from A, and all else from the most or the latest. Choosing the present order reverses it.
    public mutating func sort(by field: QueryField, usualOrder: SortTerm, seed: Int64) {
        let present = sort ?? usualOrder
        let isReversal = field == present.field && field != .random
        sort = SortTerm(field, isDescending: isReversal ? !present.isDescending : field.sortsFromMost)
        self.seed = field == .random ? seed : nil
    }

    /// For a list with an order of its own, such as a playlist. Choosing a field sorts by it, then reverses that,
    /// and then gives the list its own order back.
    public mutating func cycleSort(by field: QueryField) {
        let first = SortTerm(field, isDescending: field.sortsFromMost)
        let reversed = SortTerm(field, isDescending: !field.sortsFromMost)
        switch sort {
        case first: sort = reversed
        case reversed: sort = nil
        default: sort = first
        }
    }

    /// `list` must meet all the rules of its one group. `downloads` names what is on the device.
    public func applied(to list: LibraryQuery, downloads: QueryRule) -> LibraryQuery {
        // A favourite artist may have no album of their own.
        let own = list.rules.filter { $0.field != .hasAlbums || !flags.contains(.favourite) }
        var rules =
            own + Flag.allCases.filter { flags.contains($0) }.map { rule(for: $0, downloads: downloads) }
        if let genre { rules.append(QueryRule(.genre, .equals, genre)) }
        if let decade { rules.append(QueryRule(.year, .between, String(decade), String(decade &+ 9))) }
        if let region { rules.append(QueryRule(.region, .equals, region)) }
        var query = LibraryQuery(where: rules, orderBy: sort.map { [$0] } ?? list.order)
        query.seed = seed
        return query
    }

    private func rule(for flag: Flag, downloads: QueryRule) -> QueryRule {
        switch flag {
        case .favourite: QueryRule(.favourite, .equals, "true")
        case .unplayed: QueryRule(.playCount, .equals, "0")
        case .downloaded: downloads
        case .lossless: QueryRule(.lossless, .equals, "true")
        }
    }
}

extension QueryField {
    fileprivate var sortsFromMost: Bool { kind == .number || kind == .date }
}
