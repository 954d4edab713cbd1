import Database
import EarshotAPI
import EarshotModel
import ServerCore
import SystemSupport
import Text

/// What a playlist file among the music comes to. An entry that has found its track keeps it, also when the track
/// is moved or retagged and the file still has its old place and name.
struct PlaylistImport: Sendable {
    struct Source: Sendable {
        let file: Int64
        let path: FilePath
        let changed: Int64
        let content: [UInt8]
        let encoding: TextEncoding?
        /// `nil` if the file is new.
        let playlist: Int64?
        /// The path of its folder within the music folder.
        let folder: FilePath

        var isSmart: Bool { path.fileExtension == NSPFile.fileExtension }
    }

    struct Entry: Equatable, Sendable {
        /// The line of the file.
        let target: String
        /// The length and the name that the file gives it. `nil` if it was stored in the first database format.
        let info: String?
        let item: ItemID?
    }

    let source: Source
    /// The playlist that it already is. A file that has been moved or renamed keeps its own.
    let playlist: Int64?
    let name: String
    let entries: [Entry]
    /// What is stored now.
    let formerEntries: [Entry]
    let fault: (reason: SkippedFile.Reason, detail: FailureDetail)?

    /// For the files that have changed, or have entries that wait for a track. It only reads.
    static func pending(in db: Connection) throws -> [PlaylistImport] {
        let table = PlaylistTable(db: db)
        var claimed: Set<Int64> = []
        let drafts = try table.staleSources().filter { !$0.isSmart }.map { source in
            let versions = PlaylistFile.versions(of: TextFile(source.content), likeliest: source.encoding)
            let playlist =
                try source.playlist
                ?? table.missingPlaylists(with: source.content, named: name(of: versions[0], in: source))
                .first {
                    claimed.insert($0).inserted
                }
            return Draft(
                source: source, versions: versions, playlist: playlist,
                former: try playlist.map(table.entries) ?? [])
        }
        guard !drafts.isEmpty else { return [] }
        let matcher = try TrackMatcher(for: drafts.flatMap(\.queries), among: "1", db: db)
        return drafts.map { PlaylistImport($0, matcher: matcher) }
    }

    private static func name(of list: PlaylistFile, in source: Source) -> String {
        list.name ?? FilePath(source.path.readable).stem.tidied
    }

    private init(_ draft: Draft, matcher: TrackMatcher) {
        let (list, matches) = matcher.bestMatch(
            among: draft.versions, from: draft.folders)
        let entries = zip(list.entries, matches).lazy.flatMap { entry, match in
            var items = draft.keptItems(of: entry, matcher: matcher)
            if case .match(let found, let isExact) = match, isExact || items.isEmpty { items = found }
            let places: [ItemID?] = items.isEmpty ? [nil] : items
            return places.map { Entry(target: entry.path ?? "", info: entry.info, item: $0) }
        }
        source = draft.source
        playlist = draft.playlist
        name = Self.name(of: list, in: source)
        self.entries = Array(entries.prefix(PlaylistFile.entryLimit))
        formerEntries = draft.former
        fault = Self.fault(of: list, hasMusic: self.entries.contains { $0.item != nil })
    }

    private static func fault(of list: PlaylistFile, hasMusic: Bool) -> (SkippedFile.Reason, FailureDetail)? {
        if list.isTooLong {
            return (.tooLarge, FailureDetail(cause: .tooManyEntries(limit: PlaylistFile.entryLimit)))
        }
        guard let first = list.entries.first?.name else {
            return (.noKnownTracks, FailureDetail("it has no entries"))
        }
        guard !hasMusic else { return nil }
        let detail = "none of its entries, such as \"\(first.prefix(200))\", is in the library"
        return (.noKnownTracks, FailureDetail(detail))
    }
}
