import Database
import EarshotAPI
import EarshotModel
import ServerCore
import Text

/// Turns a query's rules into one SQL condition. Nothing else does, so every list and playlist means the same by them.
struct QueryCompiler {
    /// Where a condition applies.
    private struct Scope: Hashable {
        let owner: QuerySubject
        var table = RuleTable.own
    }

    /// A rule holds if one of its parts does or, if it is negated, none.
    private struct CompiledRule {
        let parts: [(scope: Scope, condition: SQL)]
        let isNegated: Bool
    }

    /// SQLite limits how deep an expression goes, and each term of a chain is a level.
    private static let longestChain = 100

    let library: LibraryReader
    let playlists: SmartPlaylistEvaluator

    init(_ library: LibraryReader, playlists: SmartPlaylistEvaluator? = nil) {
        self.library = library
        self.playlists = playlists ?? SmartPlaylistEvaluator(library)
    }

    /// For a query that a request has brought.
    func reportingProblems<Value>(_ body: (QueryCompiler) throws -> Value) throws -> Value {
        try APIError.replacingQueryProblem { try body(self) }
    }

    /// On the subject's table. It also holds the query to what the viewer may see.
    func condition(of query: LibraryQuery, on subject: QuerySubject) throws -> SQL {
        let now = try library.db.now()
        try query.check(now: now)
        // A group comes after the one that holds it, so going backwards meets the inner ones first.
        var inner: [Int?: [SQL]] = [:]
        for (place, group) in query.groups.enumerated().reversed() {
            let rules = try group.rules.map { try compile($0, on: subject, now: now) }
            let terms = terms(of: rules, matching: group.match, on: subject) + (inner[place] ?? [])
            if !terms.isEmpty { inner[group.parent, default: []].append(Self.chain(terms, group.match)) }
        }
        var terms = (inner[nil] ?? []) + [isVisible(subject)]
        if query.isRandom, !query.rules.contains(where: { $0.field == .audiobook }), subject != .artist {
            terms.append("NOT \(subject.table).is_audiobook")
        }
        return Self.chain(terms, .all)
    }

    private func isVisible(_ subject: QuerySubject) -> SQL {
        let roots = library.roots
        return switch subject {
        case .track:
            """
            +lost IS NULL AND \(library.trackIsShown) AND (
                NOT EXISTS (SELECT 1 FROM root WHERE number NOT IN \(roots))
                OR +track.album IN (SELECT number FROM album WHERE root IN \(roots)))
            """
        case .album: library.albumIsVisible
        case .artist: "EXISTS (SELECT 1 \(library.appearances))"
        }
    }

    /// Alternatives that look in one table become one subquery, since a playlist may name hundreds of artists.
    private func terms(
        of rules: [CompiledRule], matching match: RuleGroup.Match, on subject: QuerySubject
    ) -> [SQL] {
        // "A or B" is one rule with the parts of both. So is "not A and not B", which is "not (A or B)".
        let joinsNegated = match == .all
        let joined = CompiledRule(
            parts: rules.filter { $0.isNegated == joinsNegated }.flatMap(\.parts), isNegated: joinsNegated)
        let separate = rules.filter { $0.isNegated != joinsNegated }
        return (separate + [joined]).filter { !$0.parts.isEmpty }.map { rule in
            let alternatives = rule.parts.grouped(by: \.scope).map { parts in
                let scope = parts[0].scope
                let condition = scope.table.wrap(Self.chain(parts.map(\.condition), .any))
                return library.lift(condition, from: scope.owner, to: subject)
            }
            let holds = Self.chain(alternatives, .any)
            return rule.isNegated ? "(\(holds)) IS NOT TRUE" : holds
        }
    }

    private static func chain(_ terms: [SQL], _ match: RuleGroup.Match) -> SQL {
        guard terms.count > 1 else { return terms[0] }
        guard terms.count > longestChain else {
            return "(\(SQL(joining: terms, with: match == .all ? " AND " : " OR ")))"
        }
        let starts = stride(from: 0, to: terms.count, by: longestChain)
        return chain(starts.map { chain(Array(terms[$0...].prefix(longestChain)), match) }, match)
    }

    private func compile(_ rule: QueryRule, on subject: QuerySubject, now: Timestamp) throws -> CompiledRule {
        let criterion = try Criterion(rule, now: now)
        func compiled(on owner: QuerySubject, _ condition: SQL) -> CompiledRule {
            CompiledRule(parts: [(Scope(owner: owner), condition)], isNegated: criterion.isNegated)
        }
        switch rule.field {
        case .id:
            return compiled(on: subject, identify(rule.values, of: rule.subject ?? subject, on: subject))
        case .folder:
            return compiled(on: .track, Selection.isTrack(inOrBelow: rule.values))
        case .playlist, .playlistFile:
            return compiled(on: .track, try playlists.holds(playlistsNamedBy: rule))
        case .tag:
            let table = RuleTable.rawTag(try playlists.rawTags.tag(named: rule.tag ?? ""))
            let part = (Scope(owner: .track, table: table), criterion.condition(on: RawTag.column))
            return CompiledRule(parts: [part], isNegated: criterion.isNegated)
        default:
            for owner in rule.subject.map({ [$0] }) ?? [subject, .album, .track, .artist] {
                let parts = QueryColumns(library: library).columns(of: rule.field, on: owner).map { column in
                    // SQLite lowers only ASCII, and a path is stored as it is.
                    let condition = criterion.condition(on: column.value) {
                        rule.field == .path ? $0.withLowerASCII : $0.nameKey
                    }
                    return (Scope(owner: owner, table: column.table), condition)
                }
                if !parts.isEmpty { return CompiledRule(parts: parts, isNegated: criterion.isNegated) }
            }
            throw QueryProblem(.unknownField, "\((rule.subject ?? subject).rawValue) \(rule.field.rawValue)")
        }
    }

    /// Few rows match, so here SQLite may start from them. An artist's tracks are also those on their albums.
    private func identify(_ ids: [String], of owner: QuerySubject, on subject: QuerySubject) -> SQL {
        let numbers: SQL = """
            (SELECT number FROM \(each: ids) AS wanted CROSS JOIN \(owner.table) AS named
                ON named.id = coalesce((SELECT successor FROM alias WHERE alias.id = wanted.value), wanted.value))
            """
        let albumsOfTracks: SQL = "(SELECT album FROM track WHERE number IN \(numbers))"
        return switch (owner, subject) {
        case (.track, .track), (.album, .album), (.artist, .artist): "\(subject.table).number IN \(numbers)"
        case (.album, .track): "track.album IN \(numbers)"
        case (.artist, .track): Selection.isTrack(byOneOf: numbers)
        case (.artist, .album): "album.number IN (SELECT album FROM appearance WHERE artist IN \(numbers))"
        case (.track, .album): "album.number IN \(albumsOfTracks)"
        case (.track, .artist):
            "artist.number IN (SELECT artist FROM album WHERE number IN \(albumsOfTracks))"
        case (.album, .artist): "artist.number IN (SELECT artist FROM album WHERE number IN \(numbers))"
        }
    }
}

extension String {
    fileprivate var withLowerASCII: String {
        String(
            UnicodeScalarView(
                unicodeScalars.flatMap {
                    $0.isASCII ? Array($0.properties.lowercaseMapping.unicodeScalars) : [$0]
                }))
    }
}
