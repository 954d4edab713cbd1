import Database
import EarshotAPI
import EarshotModel
import ServerCore
import SystemSupport
import Text

/// Works out what smart playlists hold for one viewer at one moment. Nothing is stored, so they are never out of date.
///
/// It remembers each answer, because playlists may refer to each other many times over.
final class SmartPlaylistEvaluator {
    struct Contents {
        /// The numbers of its tracks, in order, and no more than any playlist holds.
        var tracks: [Int64] = []
        var problems: [QueryProblem] = []
    }

    private struct Known {
        let number: Int64
        let id: PlaylistID
        let name: String
        /// Within its music folder, in lower case.
        let path: String?
        let rules: LibraryQuery?
        let problem: QueryProblem?
    }

    /// How long a chain of playlists that refer to each other may be.
    private static let chainLimit = 20

    private static let shownTracks = PageRequest(limit: Entry.countLimit)
    private static let previewedTracks = PageRequest(limit: 5)
    private static let missingLimit = 100

    let rawTags: RawTagReader
    private let library: LibraryReader
    private var known: [PlaylistID: Known]?
    /// All the tracks of each playlist that a rule has named.
    private var evaluated: [Int64: [Int64]] = [:]
    /// For each playlist from which no reference leads to a problem, the longest chain that starts with it.
    private var chainLengths: [Int64: Int] = [:]

    init(_ library: LibraryReader) {
        self.library = library
        rawTags = RawTagReader(db: library.db)
    }

    /// `nil` unless it is a smart playlist. One that has a problem, other than a missing playlist, is empty.
    func contents(of id: PlaylistID) throws -> Contents? {
        guard let playlist = try all()[id], let rules = playlist.rules else { return nil }
        do {
            if let problem = playlist.problem { throw problem }
            let missing = try check(rules, along: [playlist]).missing
            return Contents(
                tracks: try compile(rules, seededBy: id).numbers(Self.shownTracks), problems: missing)
        } catch let problem as QueryProblem {
            return Contents(problems: [problem])
        }
    }

    /// What a playlist would hold with these rules.
    func preview(_ rules: LibraryQuery, of id: PlaylistID?) throws -> RulesPreview {
        var preview = RulesPreview()
        do {
            preview.problems = try check(rules, of: id)
            let query = try compile(rules, seededBy: id)
            preview.trackCount = try query.count()
            preview.items = try library.items(.numbered(query.numbers(Self.previewedTracks), in: "track"))
        } catch let problem as QueryProblem {
            preview.problems = [problem]
        }
        return preview
    }

    /// Throws a `QueryProblem` if they lead back to that playlist. Returns those about playlists that do not exist.
    @discardableResult
    func check(_ rules: LibraryQuery, of id: PlaylistID?) throws -> [QueryProblem] {
        try rules.check(now: library.db.now())
        try rules.checkSizeForStoring()
        _ = try QueryOrder(library: library, query: rules, subject: .track).parts()
        let edited = try id.flatMap { try all()[$0] }
        return try check(rules, along: edited.map { [$0] } ?? []).missing
    }

    /// A condition on `track`: that it is in one of the playlists that a rule names.
    func holds(playlistsNamedBy rule: QueryRule) throws -> SQL {
        var smart: [Int64] = []
        var plain: [Int64] = []
        for playlist in try rule.values.compactMap({ try find($0, by: rule.field) }) {
            if let rules = playlist.rules {
                _ = try chainLength(from: playlist, after: [])
                smart += try tracks(of: playlist, rules)
            } else {
                plain.append(playlist.number)
            }
        }
        guard !smart.isEmpty || !plain.isEmpty else { return "0" }
        return """
            track.number IN (
                SELECT value FROM \(each: smart) UNION ALL
                SELECT track.number FROM playlist_entry CROSS JOIN track ON track.id = item
                WHERE playlist IN (SELECT value FROM \(each: plain)))
            """
    }

    private func tracks(of playlist: Known, _ rules: LibraryQuery) throws -> [Int64] {
        if let tracks = evaluated[playlist.number] { return tracks }
        let tracks = try compile(rules, seededBy: playlist.id).numbers()
        evaluated[playlist.number] = tracks
        return tracks
    }

    /// A random order lasts a day, so that a list does not change while it is being read or downloaded.
    private func compile(_ rules: LibraryQuery, seededBy id: PlaylistID?) throws -> CompiledQuery {
        var query = rules
        query.seed = try (id?.rawValue ?? "").utf8.reduce(library.db.today()) { $0 &* 31 &+ Int64($1) }
        return try CompiledQuery(query, on: .track, with: QueryCompiler(library, playlists: self))
    }

    /// `chain` holds the playlists that have led to these rules. `length` is that of the longest chain after them.
    private func check(
        _ rules: LibraryQuery, along chain: [Known]
    ) throws -> (missing: [QueryProblem], length: Int) {
        var missing: [String] = []
        var length = 0
        for rule in rules.rules where rule.field == .playlist || rule.field == .playlistFile {
            for value in rule.values {
                if let next = try find(value, by: rule.field) {
                    length = try max(length, chainLength(from: next, after: chain))
                } else {
                    missing.append(value)
                }
            }
        }
        let named = missing.uniqued(by: \.self).prefix(Self.missingLimit)
        return (named.map { QueryProblem(.missingPlaylist, $0) }, length)
    }

    /// Throws if the chain comes back to itself, gets too long, or reaches a file that cannot be used.
    private func chainLength(from playlist: Known, after chain: [Known]) throws -> Int {
        if let start = chain.firstIndex(where: { $0.number == playlist.number }) {
            let names = (chain[start...] + [playlist]).map(\.name)
            throw QueryProblem(.circularReference, names.joined(separator: " → "))
        }
        if let problem = playlist.problem {
            throw problem.inPlaylist(named: playlist.name)
        }
        guard let rules = playlist.rules else { return 0 }
        guard chain.count + (chainLengths[playlist.number] ?? 1) <= Self.chainLimit else {
            throw QueryProblem(.tooManyLinkedPlaylists, limit: Self.chainLimit)
        }
        let length = try chainLengths[playlist.number] ?? 1 + check(rules, along: chain + [playlist]).length
        chainLengths[playlist.number] = length
        return length
    }

    /// A path may start with another machine's music folder, so the longest that it ends in is meant.
    private func find(_ value: String, by field: QueryField) throws -> Known? {
        guard field == .playlistFile else { return try all()[PlaylistID(rawValue: value)] }
        let wanted = "/" + value.identityKey
        return try all().values.filter { $0.path.map { wanted.hasSuffix("/" + $0) } ?? false }
            .max { ($0.path?.count ?? 0, $1.number) < ($1.path?.count ?? 0, $0.number) }
    }

    private func all() throws -> [PlaylistID: Known] {
        if let known { return known }
        let found = try library.db.all(
            """
            SELECT playlist.number, playlist.id, playlist.name, folder.path, file.name AS file_name, rules, problem
            FROM \(LibraryReader.playlists) WHERE \(library.playlistIsVisible)
            """
        ) { row in
            let path = try (row["path"] as FilePath?).map { try ($0 / row["file_name"]).readable.identityKey }
            return try Known(
                number: row.number(), id: row["id"], name: row["name"], path: path,
                rules: row.jsonIfPresent("rules"), problem: row.jsonIfPresent("problem"))
        }
        let byID = Dictionary(found.map { ($0.id, $0) }) { first, _ in first }
        known = byID
        return byID
    }
}
