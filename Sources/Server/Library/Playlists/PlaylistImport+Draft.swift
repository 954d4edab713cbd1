import EarshotModel
import SystemSupport

extension PlaylistImport {
    /// A file whose entries have yet to be matched.
    struct Draft {
        let source: Source
        let versions: [PlaylistFile]
        let playlist: Int64?
        let former: [Entry]
        /// What each line has led to so far.
        private let known: [String?: [Entry]]

        init(source: Source, versions: [PlaylistFile], playlist: Int64?, former: [Entry]) {
            self.source = source
            self.versions = versions
            self.playlist = playlist
            self.former = former
            known = Dictionary(grouping: former.filter { $0.item != nil }, by: \.target).mapValues {
                $0.uniqued(by: \.item)
            }
        }

        /// Where its relative paths start.
        var folders: [String] { [source.path.parent.readable] }

        var queries: [TrackQuery] {
            let entries = versions.filter { !$0.isTooLong }.flatMap(\.entries)
            return entries + entries.compactMap(recheck).flatMap { [$0, $0.pathOnly] }
        }

        /// What a line has led to before, unless it has a new name or length that contradicts that.
        func keptItems(of entry: TrackQuery, matcher: TrackMatcher) -> [ItemID] {
            let kept = known[entry.path] ?? []
            let items = kept.compactMap(\.item)
            guard let query = recheck(entry), matcher.contradictsOwnID(query) else { return items }
            // With no record of what the line said, a file at its very path has probably been retagged since.
            let isAtPath = matcher.match(query.pathOnly, from: folders) == .match(items, isExact: true)
            return kept[0].info == nil && isAtPath ? items : []
        }

        private func recheck(_ entry: TrackQuery) -> TrackQuery? {
            guard let kept = known[entry.path], kept.count == 1, kept[0].info != entry.info else {
                return nil
            }
            var query = entry
            query.id = kept[0].item
            return query
        }
    }
}

extension TrackQuery {
    /// What `#EXTINF` says, as it is stored.
    var info: String { "\(duration ?? -1),\(label ?? "")" }
}
