extension TrackMatcher {
    /// The version that finds the most music is in the right encoding. Its paths start from one of `folders`.
    func bestMatch(
        among versions: [PlaylistFile], from folders: [String]
    ) -> (list: PlaylistFile, matches: [TrackMatch]) {
        let matched = versions.map { list in
            (list: list, matches: list.isTooLong ? [] : list.entries.map { match($0, from: folders) })
        }
        func countFound(_ matches: [TrackMatch]) -> Int { matches.count { !$0.items.isEmpty } }
        return matched.dropFirst().reduce(matched[0]) { best, other in
            countFound(other.matches) > countFound(best.matches) ? other : best
        }
    }
}

extension TrackQuery {
    /// What to call an entry of a playlist that has not been found.
    var name: String { label ?? path ?? "" }
}
