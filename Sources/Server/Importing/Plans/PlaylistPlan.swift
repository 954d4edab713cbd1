import EarshotAPI
import EarshotModel
import Library

/// What an import adds to a listener's playlists.
///
/// A playlist goes into the one that an earlier import of that name made, even if that has been renamed, or else into
/// one of the same name. Entries that are there, or that an earlier import added and the listener removed, are left out.
struct PlaylistPlan: Sendable {
    struct Step: Sendable {
        let place: Int
        let source: SourcePlaylist
        /// `nil` if the listener has too many playlists.
        let id: PlaylistID?
        let isNew: Bool
        var rules: LibraryQuery?
        /// One with no item waits for its music.
        var entries: [(item: String?, place: Int)] = []
        var songKeys: [String] = []
        var changes = ImportChanges()
    }

    private(set) var steps: [Step] = []

    var changes: ImportChanges { steps.map(\.changes).reduce(ImportChanges(), +) }

    /// `targets` has the ids of the items that are matched, by their places.
    init(
        _ playlists: [StoredExtra<SourcePlaylist>], targets: [Int: [String]], in library: LibraryReader
    ) throws {
        guard playlists.contains(where: { !$0.isApplied }) else { return }
        let successors = try library.successors(of: Array(targets.values.joined()))
        let targets = targets.mapValues { $0.map { successors[$0] ?? $0 } }
        var finder = try PlaylistFinder(
            in: library, taken: playlists.filter(\.isApplied).compactMap(\.target))
        var idsBySourceID: [String?: String] = [:]

        for playlist in playlists {
            let source = playlist.record
            guard !playlist.isApplied else {
                idsBySourceID[source.sourceID] = playlist.target
                continue
            }
            let found = try finder.find(playlist, holding: source.entries.flatMap { targets[$0.place] ?? [] })
            let id = found?.id ?? finder.makeRoom()
            idsBySourceID[source.sourceID] = id?.rawValue
            var step = Step(place: playlist.place, source: source, id: id, isNew: found == nil)
            if let found, found.kind == .file || found.rules != nil {
                step.changes.known = 1
            } else if let found {
                try step.addEntries(
                    targets: targets, present: library.storedItems(of: found.id),
                    imported: finder.songKeys(addedTo: found.id),
                    room: Entry.countLimit - library.entryCount(of: found.id))
            } else if id != nil {
                step.changes.playlists = 1
                step.addEntries(targets: targets, present: [], imported: [], room: Entry.countLimit)
            } else {
                step.changes.pastLimit = 1
            }
            steps.append(step)
        }
        for place in steps.indices {
            steps[place].rules = steps[place].source.rules?.naming(playlists: idsBySourceID)
        }
    }
}

extension PlaylistPlan.Step {
    fileprivate mutating func addEntries(
        targets: [Int: [String]], present: [String], imported: [String], room: Int
    ) {
        var present = Tally(present)
        var imported = Tally(imported)
        for entry in source.entries {
            let items = targets[entry.place] ?? []
            let isPresent = items.map { present.take($0) }.contains(true)
            if imported.take(entry.songKey) || isPresent {
                changes.known += 1
            } else if entries.count + max(items.count, 1) > room {
                changes.pastLimit += 1
            } else {
                entries += items.isEmpty ? [(nil, entry.place)] : items.map { ($0, entry.place) }
                songKeys.append(entry.songKey)
            }
        }
        changes.playlistEntries = entries.count
    }
}

/// How often each text is there.
private struct Tally {
    private var counts: [String: Int]

    init(_ texts: [String]) {
        counts = Dictionary(texts.map { ($0, 1) }, uniquingKeysWith: +)
    }

    /// Returns whether there was one left.
    mutating func take(_ text: String) -> Bool {
        guard let count = counts[text], count > 0 else { return false }
        counts[text] = count - 1
        return true
    }
}

extension LibraryQuery {
    /// With the ids that the other program's playlists have here.
    fileprivate func naming(playlists ids: [String?: String]) -> LibraryQuery {
        var query = self
        for group in groups.indices {
            for (place, rule) in groups[group].rules.enumerated() where rule.field == .playlist {
                query.groups[group].rules[place].values = rule.values.map { ids[$0] ?? $0 }
            }
        }
        return query
    }
}
