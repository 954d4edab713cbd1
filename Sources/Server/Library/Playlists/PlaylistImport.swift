import Database
import EarshotAPI
import EarshotModel
import Files
import Text

/// What an M3U file among the music comes to. An entry that has found its track keeps it, also when the track
/// moves and the file still names the old place.
struct PlaylistImport: Sendable {
    struct Source: Sendable {
        let file: Int64
        let path: FilePath
        let changed: Int64
        let content: [UInt8]
        let encoding: TextEncoding?
        /// `nil` if the file is new.
        let playlist: Int64?
    }

    struct Entry: Equatable, Sendable {
        /// The line of the file.
        let target: String
        let item: ItemID?
    }

    let source: Source
    /// The playlist that it already is. A file that has been moved or renamed keeps its own.
    let playlist: Int64?
    let name: String
    let entries: [Entry]
    /// What is stored now.
    let formerEntries: [Entry]
    let fault: (reason: SkippedFile.Reason, detail: String)?

    /// For the files that have changed, or have entries that wait for a track. It only reads.
    static func pending(in db: Connection) throws -> [PlaylistImport] {
        let table = PlaylistTable(db: db)
        let sources = try table.staleSources().map {
            (source: $0, versions: PlaylistFile.versions(of: TextFile($0.content), likeliest: $0.encoding))
        }
        guard !sources.isEmpty else { return [] }
        let paths = try TrackPaths(lookingFor: sources.flatMap(\.versions).flatMap(\.targets), db: db)

        var claimed: Set<Int64> = []
        return try sources.map { source, versions in
            let (list, matches) = paths.bestMatch(among: versions, from: [source.path.parent.readable])
            let name = list.name ?? FilePath(source.path.readable).stem.tidied
            let playlist =
                try source.playlist
                ?? table.missingPlaylists(with: source.content, named: name).first {
                    claimed.insert($0).inserted
                }
            return PlaylistImport(
                list, matches: matches, from: source, named: name, playlist: playlist,
                former: try playlist.map(table.entries) ?? [])
        }
    }

    private init(
        _ list: PlaylistFile, matches: [TrackPaths.Match?], from source: Source, named name: String,
        playlist: Int64?, former: [Entry]
    ) {
        let known = Dictionary(grouping: former, by: \.target).mapValues {
            $0.compactMap(\.item).uniqued(by: \.self)
        }
        let entries = zip(list.targets, matches).lazy.flatMap { target, match in
            let kept = match?.isExact == true ? [] : known[target] ?? []
            let items: [ItemID?] = kept.isEmpty ? match?.items ?? [nil] : kept
            return items.map { Entry(target: target, item: $0) }
        }
        self.source = source
        self.playlist = playlist
        self.name = name
        self.entries = Array(entries.prefix(PlaylistFile.entryLimit))
        formerEntries = former
        fault = Self.fault(of: list, hasMusic: self.entries.contains { $0.item != nil })
    }

    private static func fault(of list: PlaylistFile, hasMusic: Bool) -> (SkippedFile.Reason, String)? {
        if list.isTooLong { return (.tooLarge, "it has more than \(PlaylistFile.entryLimit) entries") }
        guard let first = list.targets.first else { return (.noKnownTracks, "it has no entries") }
        return hasMusic
            ? nil
            : (.noKnownTracks, "none of its entries, such as \"\(first.prefix(200))\", is in the library")
    }
}
