import Database
import EarshotModel

/// Turns a query's order into SQL.
///
/// A first page is quick if an index gives the order. Where that index is on another table, such as a listener's
/// plays, a list has two parts: the rows that the other table has, and then the rest.
struct QueryOrder {
    struct Part {
        /// For `FROM`.
        let tables: SQL
        var condition: SQL = "1"
        let order: SQL
        /// The value of the first sort field.
        var key: SQL = "NULL"
    }

    /// A table that has a sort field's value for some of the rows.
    private struct Source {
        let tables: SQL
        var condition: SQL = "1"
        let key: SQL
    }

    private static let prime: Int64 = 2_147_483_647
    /// The first part of a random order has one row in so many.
    private static let shuffleShare: Int64 = 20

    let library: LibraryReader
    let query: LibraryQuery
    let subject: QuerySubject

    private var terms: [SortTerm] { query.order.isEmpty ? [SortTerm(.title)] : query.order }
    private var columns: QueryColumns { QueryColumns(library: library) }

    func parts() throws(QueryProblem) -> [Part] {
        let first = terms[0]
        let key = try value(of: first)
        let clauses = try terms.map { term throws(QueryProblem) in try clause(of: term) } + [tieBreak]
        // Further terms would have to sort all the rows that lack the first.
        guard terms.count == 1 || asksForValue(of: first.field), first.subject == nil, !namesItsRows,
            let source = source(of: first.field)
        else {
            let order = SQL(joining: clauses, with: ", ")
            guard first.field == .random, query.seed != nil else {
                return [Part(tables: subject.table, order: order, key: key)]
            }
            // Sorting a row costs more than passing it by, and a first page needs only the start.
            return ["<" as SQL, ">="].map { side in
                Part(
                    tables: subject.table, condition: "\(key) \(side) \(Self.prime / Self.shuffleShare)",
                    order: order)
            }
        }
        let having = Part(
            tables: source.tables, condition: source.condition,
            order: SQL(joining: ["\(source.key) \(first.direction)"] + clauses.dropFirst(), with: ", "),
            key: source.key)
        if asksForValue(of: first.field) { return [having] }
        let lacking = Part(
            tables: subject.table,
            condition:
                "coalesce(\(key), -1) = \(first.field == .rating || first.field == .playCount ? 0 : -1)",
            order: tieBreak)
        if asksForUnplayed, first.field == .playCount || first.field == .lastPlayed { return [lacking] }
        return first.putsMissingFirst ? [lacking, having] : [having, lacking]
    }

    /// A number for each row that depends on nothing but the seed.
    static func shuffle(_ number: SQL, seed: Int64?) -> SQL {
        guard let seed else { return "random()" }
        let factors = [0x9E37_79B9_7F4A_7C15, 0xBF58_476D_1CE4_E5B9].map { (odd: UInt64) in
            let mixed = (UInt64(bitPattern: seed) &+ 1) &* odd
            return Int64(((mixed ^ mixed >> 29) &* odd) >> 33)
        }
        return "(\(number) * \(factors[0]) + \(factors[1])) % \(prime) * \(number) % \(prime)"
    }

    /// Then it is quicker to sort those few.
    private var namesItsRows: Bool {
        requiredRules.contains { $0.field == .id && $0.comparison == .equals }
    }

    /// Then no row that has been played needs to be looked at.
    private var asksForUnplayed: Bool { requiredRules.contains(QueryRule(.playCount, .equals, "0")) }

    /// Then only the rows that have been rated or played need to be looked at.
    private func asksForValue(of field: QueryField) -> Bool {
        field.comesFromListening && requiredRules.contains(QueryRule(field, .isPresent))
    }

    private var requiredRules: [QueryRule] {
        query.groups.first.flatMap { $0.match == .all ? $0.rules : nil } ?? []
    }

    private var tieBreak: SQL {
        if terms[0].field == .title || query.isRandom { return "\(subject.table).number" }
        guard subject == .track else { return "\(subject.table).sort_key, \(subject.table).number" }
        let albumByAlbum: SQL = "track.album, \(Selection.playingOrder)"
        // Albums are numbered as they are scanned. Their names are looked up only where few tracks tie.
        guard [.artist, .albumArtist].contains(terms[0].field) else { return albumByAlbum }
        return "(SELECT sort_key FROM album WHERE album.number = track.album), \(albumByAlbum)"
    }

    private func clause(of term: SortTerm) throws(QueryProblem) -> SQL {
        let isNeverMissing =
            [.title, .random].contains(term.field) || (term.field == .dateAdded && subject != .artist)
        return
            "\(try value(of: term)) \(term.direction) \(isNeverMissing || term.putsMissingFirst ? "" : "NULLS LAST" as SQL)"
    }

    private func value(of term: SortTerm) throws(QueryProblem) -> SQL {
        if term.field == .random { return Self.shuffle("\(subject.table).number", seed: query.seed) }
        for owner in term.subject.map({ [$0] }) ?? [subject, .album, .artist] {
            guard let value = value(of: term.field, on: owner) else { continue }
            switch (owner, subject) {
            case (subject, _): return value
            case (.album, .track): return "(SELECT \(value) FROM album WHERE album.number = track.album)"
            case (.artist, .track): return ofFirstArtist(value)
            case (.artist, .album): return "(SELECT \(value) FROM artist WHERE artist.number = album.artist)"
            default: break
            }
        }
        throw QueryProblem(.unknownField, term.field.rawValue)
    }

    private func ofFirstArtist(_ value: SQL) -> SQL {
        "(SELECT \(value) FROM credit JOIN artist ON artist.number = credit.artist WHERE track = track.number AND place = 0)"
    }

    private func value(of field: QueryField, on owner: QuerySubject) -> SQL? {
        switch (field, owner) {
        case (.title, _), (.album, .album), (.artist, .artist), (.albumArtist, .artist):
            return "\(owner.table).sort_key"
        case (.albumArtist, .album):
            return "(SELECT sort_key FROM artist WHERE artist.number = album.artist)"
        case (.artist, _):
            return nil
        case (_, .track) where field.kind == .text:
            let tag = StoredTag.Field(rawValue: field.rawValue).map { tag -> SQL in
                "(SELECT coalesce(sort_key, key) FROM track_tag WHERE track = track.number AND field = \(tag) ORDER BY place)"
            }
            return tag ?? columns.value(of: field, on: owner)
        default:
            return columns.value(of: field, on: owner) ?? (owner == .artist ? columns.latest(field) : nil)
        }
    }

    private func source(of field: QueryField) -> Source? {
        let table = subject.table
        let isViewer: SQL = "user_id = \(library.viewer.user.id)"
        let total: SQL = field == .playCount ? "play_count" : "played_at"
        switch (field, subject) {
        case (.rating, _):
            return Source(
                tables: "mark CROSS JOIN \(table) ON \(table).id = mark.subject",
                condition: "mark.\(isViewer) AND mark.rating NOT NULL", key: "mark.rating")
        case (.playCount, _), (.lastPlayed, _):
            return Source(
                tables: "\(table)_total AS total CROSS JOIN \(table) ON \(table).number = total.\(table)",
                condition: "total.\(isViewer) AND total.\(total) NOT NULL", key: "total.\(total)")
        case (.year, .artist), (.dateAdded, .artist):
            // Each artist stands where their latest album does.
            let column: SQL = field == .year ? "year" : "added_at"
            return Source(
                tables: """
                    (SELECT number, artist, \(column) AS value FROM album WHERE \(library.albumIsVisible)) AS latest
                    CROSS JOIN artist ON artist.number = latest.artist
                    """,
                condition: """
                    latest.value NOT NULL AND NOT EXISTS (
                        SELECT 1 FROM album WHERE album.artist = artist.number AND \(library.albumIsVisible)
                        AND (+album.\(column), album.number) > (latest.value, latest.number))
                    """, key: "latest.value")
        case (.artist, .track):
            return Source(
                tables: """
                    artist AS lead CROSS JOIN credit AS part ON part.artist = lead.number AND part.place = 0
                    CROSS JOIN track ON track.number = part.track
                    """, key: "lead.sort_key")
        case (.album, .track):
            return Source(
                tables: "album AS holder CROSS JOIN track ON track.album = holder.number",
                key: "holder.sort_key")
        case (.artist, .album):
            return Source(
                tables: "artist AS lead CROSS JOIN album ON album.artist = lead.number", key: "lead.sort_key")
        default:
            return nil
        }
    }
}

extension SortTerm {
    var direction: SQL { isDescending && field != .random ? "DESC" : "ASC" }

    fileprivate var putsMissingFirst: Bool {
        !isDescending && field.comesFromListening
    }
}

extension QueryField {
    /// Only what a listener has rated or played has a value.
    fileprivate var comesFromListening: Bool { [.rating, .playCount, .lastPlayed].contains(self) }
}
