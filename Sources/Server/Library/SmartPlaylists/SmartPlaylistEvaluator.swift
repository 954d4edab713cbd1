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
        /// The numbers of its tracks, in order.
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

    private let library: LibraryReader
    private var known: [Known]?
    private var evaluated: [Int64: [Int64]] = [:]
    /// The playlists from which no reference leads to a problem.
    private var checked: Set<Int64> = []

    init(_ library: LibraryReader) {
        self.library = library
    }

    /// `nil` unless it is a smart playlist. One that has a problem, other than a missing playlist, is empty.
    func contents(of number: Int64) throws -> Contents? {
        guard let playlist = try all().first(where: { $0.number == number }), let rules = playlist.rules
        else {
            return nil
        }
        return try reporting {
            if let problem = playlist.problem { throw problem }
            let missing = try check(rules, along: [playlist])
            return Contents(tracks: try tracks(of: playlist, rules), problems: missing)
        }
    }

    /// What a playlist would hold with these rules.
    func contents(of id: PlaylistID?, given rules: LibraryQuery) throws -> Contents {
        try reporting {
            let missing = try check(rules, of: id)
            return Contents(tracks: try run(rules, seededBy: id), problems: missing)
        }
    }

    /// Throws a `QueryProblem` if they lead back to that playlist. Returns those about playlists that do not exist.
    @discardableResult
    func check(_ rules: LibraryQuery, of id: PlaylistID?) throws -> [QueryProblem] {
        try rules.check(now: library.db.now())
        _ = try QueryOrder(library: library, query: rules, subject: .track).parts()
        return try check(rules, along: all().filter { $0.id == id })
    }

    /// A condition on `track`: that it is in one of the playlists that a rule names.
    func holds(playlistsNamedBy rule: QueryRule) throws -> SQL {
        var smart: [Int64] = []
        var plain: [Int64] = []
        for playlist in try rule.values.compactMap({ try find($0, by: rule.field) }) {
            if let rules = playlist.rules {
                _ = try check(rules, along: [playlist])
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

    private func reporting(_ evaluate: () throws -> Contents) throws -> Contents {
        do {
            return try evaluate()
        } catch let problem as QueryProblem {
            return Contents(problems: [problem])
        }
    }

    private func tracks(of playlist: Known, _ rules: LibraryQuery) throws -> [Int64] {
        guard playlist.problem == nil else { return [] }
        if let tracks = evaluated[playlist.number] { return tracks }
        let tracks = try run(rules, seededBy: playlist.id)
        evaluated[playlist.number] = tracks
        return tracks
    }

    /// A random order lasts a day, so that a list does not change while it is being read or downloaded.
    private func run(_ rules: LibraryQuery, seededBy id: PlaylistID?) throws -> [Int64] {
        var query = rules
        query.seed = try (id?.rawValue ?? "").utf8.reduce(library.db.today()) { $0 &* 31 &+ Int64($1) }
        return try CompiledQuery(query, on: .track, with: QueryCompiler(library, playlists: self)).numbers()
    }

    /// `chain` holds the playlists that have led to these rules.
    private func check(_ rules: LibraryQuery, along chain: [Known]) throws -> [QueryProblem] {
        guard chain.count <= Self.chainLimit else {
            throw QueryProblem(.tooComplex, "\(Self.chainLimit) playlists that each refer to the next")
        }
        var missing: [String] = []
        for rule in rules.rules where rule.field == .playlist || rule.field == .playlistFile {
            for value in rule.values {
                guard let next = try find(value, by: rule.field) else {
                    missing.append(value)
                    continue
                }
                if let start = chain.firstIndex(where: { $0.number == next.number }) {
                    throw QueryProblem(
                        .circularReference, (chain[start...] + [next]).map(\.name).joined(separator: " → "))
                }
                guard let inner = next.rules, !checked.contains(next.number) else { continue }
                _ = try check(inner, along: chain + [next])
                checked.insert(next.number)
            }
        }
        return missing.uniqued(by: \.self).prefix(100).map { QueryProblem(.missingPlaylist, $0) }
    }

    /// A path may start with another machine's music folder, so the longest that it ends in is meant.
    private func find(_ value: String, by field: QueryField) throws -> Known? {
        guard field == .playlistFile else { return try all().first { $0.id.rawValue == value } }
        let wanted = "/" + value.identityKey
        return try all().filter { $0.path.map { wanted.hasSuffix("/" + $0) } ?? false }
            .max { $0.path?.count ?? 0 < $1.path?.count ?? 0 }
    }

    private func all() throws -> [Known] {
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
        known = found
        return found
    }
}
