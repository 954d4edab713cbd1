import Database
import EarshotAPI
import EarshotModel
import ServerCore

/// A query that is ready to run, for one viewer.
struct CompiledQuery {
    private let db: Connection
    private let query: LibraryQuery
    private let subject: QuerySubject
    private let condition: SQL
    private let parts: [QueryOrder.Part]

    /// Throws a `QueryProblem`.
    init(_ query: LibraryQuery, on subject: QuerySubject, with compiler: QueryCompiler) throws {
        db = compiler.library.db
        self.query = query
        self.subject = subject
        condition = try compiler.condition(of: query, on: subject)
        parts = try QueryOrder(library: compiler.library, query: query, subject: subject).parts()
    }

    /// Those of the subject's rows, in order.
    func numbers(_ page: PageRequest = .everything) throws -> [Int64] {
        let wanted = min(page.limit, max(try limit() - page.offset, 0))
        var skipped = page.offset + (query.offset ?? 0)
        var numbers: [Int64] = []
        for part in parts where numbers.count < wanted {
            let found = try db.all(
                """
                SELECT \(subject.table).number FROM \(rows(of: part)) ORDER BY \(part.order)
                LIMIT \(wanted - numbers.count) OFFSET \(skipped)
                """
            ) { try $0.number() }
            skipped = try found.isEmpty && skipped > 0 ? skipped - count(rows(of: part)) : 0
            numbers += found
        }
        return numbers
    }

    func count() throws -> Int {
        try min(max(countOfMatches() - (query.offset ?? 0), 0), limit())
    }

    func outline() throws -> ListOutline {
        let term = query.order.first ?? SortTerm(.title)
        guard try limit() == .max, query.offset == nil, Self.section(of: "", by: term.field) != nil else {
            return ListOutline(sections: [], total: try count())
        }
        var sections: [ListSection] = []
        var total = 0
        for part in parts {
            try db.forEachRow(
                """
                SELECT \(Self.section(of: part.key, by: term.field) ?? "NULL") AS section, count(*) AS count
                FROM \(rows(of: part)) GROUP BY section ORDER BY section \(term.direction) NULLS LAST
                """
            ) { row in
                let section = try (row["section"] as String?)?.uppercased()
                let label = section.flatMap { $0.allSatisfy { $0.isLetter || $0.isNumber } ? $0 : nil }
                sections.append(
                    ListSection(label: label ?? Artist.otherLetter, offset: total, count: try row["count"]))
                total += try row["count"] as Int
            }
        }
        return ListOutline(sections: sections, total: total)
    }

    /// Text that is in the same order as `key`. What is before A or after Z becomes the character next to those.
    private static func section(of key: SQL, by field: QueryField) -> SQL? {
        switch field {
        case .title, .artist, .albumArtist, .album: "min(max(substr(\(key), 1, 1), '`'), '{')"
        case .year: "CAST(\(key) AS TEXT)"
        case .dateAdded: "strftime('%Y', \(key) / 1000, 'unixepoch')"
        default: nil
        }
    }

    private func limit() throws -> Int {
        if let limit = query.limit, limit > 0 { return limit }
        guard let percent = query.limitPercent, percent > 0 else { return .max }
        return max(try countOfMatches() * percent / 100, 1)
    }

    private func rows(of part: QueryOrder.Part) -> SQL {
        "\(part.tables) WHERE \(part.condition) AND \(condition)"
    }

    private func countOfMatches() throws -> Int {
        try count("\(subject.table) WHERE \(condition)")
    }

    private func count(_ rows: SQL) throws -> Int {
        try db.one("SELECT count(*) AS count FROM \(rows)") { try $0["count"] }
    }
}
