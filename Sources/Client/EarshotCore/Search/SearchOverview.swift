import EarshotModel

/// A search's matches by kind, under the best of all.
public struct SearchOverview: Equatable, Sendable {
    /// At most one of these two is there. The lists below do not repeat it.
    public let top: SearchHit?
    public let topCategory: CategoryHit?
    /// That with the best match first.
    public let groups: [SearchGroup]
    public let categories: [CategoryHit]

    init(_ found: SearchResults) {
        let all = found.categories ?? []
        let topCategory = found.isCategoryBest == true ? all.first : nil
        let top = topCategory == nil ? found.results.first : nil
        let kinds = (found.results.map { $0.kind } + SearchHit.Kind.allCases).uniqued { $0 }
        self.top = top
        self.topCategory = topCategory
        categories = all.filter { $0 != topCategory }
        groups = kinds.compactMap { kind in
            // Suggestions, and a search of the device, come in one list.
            let listed = found.results.filter { $0.kind == kind }
            let group = found.groups?.first { $0.kind == kind }
            let rest = (group?.results ?? listed).filter { $0 != top }
            let total = (group?.total ?? listed.count) - (top?.kind == kind ? 1 : 0)
            return rest.isEmpty ? nil : SearchGroup(kind: kind, total: total, results: rest)
        }
    }
}

/// Something to tap that narrows a search.
public struct SearchChip: Equatable, Sendable {
    public let text: String
    /// For a character, which is for `append`: how many matches go on that way. A word is for `complete`.
    public let count: Int?
}

extension SearchResults {
    /// Chinese, Japanese and Korean characters start here.
    private static let firstEastAsian: UInt32 = 0x2E80

    /// There is nothing to narrow while every match is in view. A space or one letter of an alphabet is no help.
    var chips: [SearchChip] {
        guard total > Self.suggestionCount else { return [] }
        let characters = next.filter { $0.text.unicodeScalars.allSatisfy { $0.value >= Self.firstEastAsian } }
        return (words ?? []).map { SearchChip(text: $0.text, count: nil) }
            + characters.map { SearchChip(text: $0.text, count: $0.count) }
    }
}
