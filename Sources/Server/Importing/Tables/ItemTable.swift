import Database
import EarshotAPI
import EarshotModel
import Library
import ServerCore

/// The tracks, albums and artists that the stored imports name, and what each has been matched with.
struct ItemTable {
    enum Outcome: String {
        case unmatched
        case matched
        case doubtful
        case waiting
    }

    /// What the listener has said about an item.
    struct Review: Sendable {
        let choice: String?
        let rejected: [String]
    }

    /// An item that is to be matched.
    struct Question: Sendable {
        let place: Int
        let subject: QuerySubject
        let query: TrackQuery
        /// The same as it is stored, by which an earlier review is found.
        let encoded: [UInt8]
        /// What the last matching made of it.
        var former: SubjectMatch?
    }

    private static let isOpen: SQL = "outcome IN (\(Outcome.doubtful), \(Outcome.waiting))"

    let db: Connection

    func add(_ items: [EncodedItem], to account: Int64) throws {
        for item in items {
            try db.execute(
                """
                INSERT INTO import_item (account, place, subject, query, marks, weight, outcome) VALUES (
                    \(account), \(item.place), \(item.subject), \(item.query), \(item.marks), \(item.weight),
                    \(Outcome.unmatched))
                """)
        }
    }

    // MARK: Matching

    /// All of an account's items, or only those that are doubtful or waiting.
    func questions(in account: Int64, onlyOpen: Bool) throws -> [Question] {
        let rows = try db.all(
            """
            SELECT place, subject, query, outcome, targets FROM import_item
            WHERE account = \(account) AND \(onlyOpen ? Self.isOpen : "1")
            """
        ) { row in
            try (
                place: row["place"] as Int, subject: row["subject"] as QuerySubject,
                query: row["query"] as [UInt8],
                match: SubjectMatch(row: row)
            )
        }
        return try zip(rows, EncodedItem.decode(TrackQuery.self, from: rows.map(\.query))).map { row, query in
            Question(
                place: row.place, subject: row.subject, query: query, encoded: row.query, former: row.match)
        }
    }

    func hasOpenItems(in account: Int64) throws -> Bool {
        try db.exists("import_item WHERE account = \(account) AND \(Self.isOpen)")
    }

    /// A review that has come in meanwhile stands.
    func store(_ matches: [(place: Int, match: SubjectMatch)], in account: Int64) throws {
        for (place, match) in matches {
            try db.execute(
                """
                UPDATE import_item SET outcome = \(match.outcome), targets = \(match.ids.joined(separator: "\n"))
                WHERE account = \(account) AND place = \(place) AND NOT (is_reviewed AND outcome = \(Outcome.matched))
                AND NOT coalesce(instr(rejected, \(match.ids.first)), 0)
                """)
        }
    }

    // MARK: Reviewing

    /// By the stored query, from all of a user's imports, so that nothing is asked twice.
    func reviews(for user: UserID) throws -> [[UInt8]: Review] {
        let pairs = try db.all(
            """
            SELECT query, iif(outcome = \(Outcome.matched), targets, NULL) AS choice, rejected FROM import_item
            WHERE is_reviewed AND account IN (SELECT account.number FROM \(AccountTable.confirmed(for: "\(user)")))
            """
        ) {
            try (
                $0["query"] as [UInt8],
                Review(choice: $0.lines("choice").first, rejected: $0.lines("rejected"))
            )
        }
        return Dictionary(pairs) { _, later in later }
    }

    /// One about anything but a doubt and its suggestions changes nothing, since a scan may have settled it.
    func record(_ decision: ImportDecision, in id: ImportID) throws {
        let row: SQL = """
            account = \(decision.account) AND account IN \(AccountTable.numbers(in: id)) AND place = \(decision.place)
            AND outcome = \(Outcome.doubtful)
            """
        guard
            let suggested = try db.first(
                "SELECT targets FROM import_item WHERE \(row)", { try $0.lines("targets") }),
            decision.choice.map(suggested.contains) ?? true
        else { return }
        let change: SQL =
            decision.choice.map { "outcome = \(Outcome.matched), targets = \($0)" }
            ?? "outcome = \(Outcome.waiting), targets = '', rejected = coalesce(rejected || char(10), '') || targets"
        try db.execute("UPDATE import_item SET is_reviewed = 1, \(change) WHERE \(row)")
    }

    /// The most played and liked first, each with the ids that it may be.
    func page(
        _ page: PageRequest, of outcome: Outcome, in id: ImportID
    ) throws -> (items: [(account: Int64, item: SourceItem, suggested: [String])], total: Int) {
        let source: SQL = """
            import_item WHERE outcome = \(outcome) AND account IN (
                SELECT number FROM import_account WHERE number IN \(AccountTable.numbers(in: id)) AND user_id NOT NULL)
            """
        let items = try db.all(
            """
            SELECT * FROM import_item
            WHERE rowid IN (SELECT rowid FROM \(source) ORDER BY weight DESC, rowid \(page.clause)) ORDER BY weight DESC, rowid
            """
        ) { row in
            let item = try SourceItem(
                place: row["place"], subject: row["subject"], query: row.json("query"),
                marks: row.json("marks"))
            return try (row["account"] as Int64, item, row.lines("targets"))
        }
        return (items, try db.one("SELECT count(*) AS total FROM \(source)") { try $0["total"] })
    }

    // MARK: Applying

    func hasUnapplied(in account: Int64) throws -> Bool {
        try db.exists(
            "import_item WHERE account = \(account) AND outcome = \(Outcome.matched) AND is_applied = 0")
    }

    func unapplied(in account: Int64) throws -> [MatchedItem] {
        let rows = try db.all(
            """
            SELECT place, subject, targets, marks FROM import_item
            WHERE account = \(account) AND outcome = \(Outcome.matched) AND is_applied = 0 ORDER BY place
            """
        ) { row in
            try (
                place: row["place"] as Int, subject: row["subject"] as QuerySubject,
                targets: row.lines("targets"),
                marks: row["marks"] as [UInt8]
            )
        }
        return try zip(rows, EncodedItem.decode(SourceMarks.self, from: rows.map(\.marks))).map {
            row, marks in
            MatchedItem(place: row.place, subject: row.subject, targets: row.targets, marks: marks)
        }
    }

    /// By place, for those of these items that are matched.
    func targets(of places: Set<Int>, in account: Int64) throws -> [Int: [String]] {
        let pairs = try db.all(
            """
            SELECT place, targets FROM \(each: places.map(Int64.init)) CROSS JOIN import_item
            ON account = \(account) AND place = value AND +outcome = \(Outcome.matched)
            """
        ) { try ($0["place"] as Int, $0.lines("targets")) }
        return Dictionary(uniqueKeysWithValues: pairs)
    }

    func markApplied(_ places: [Int], in account: Int64) throws {
        try db.execute(
            """
            UPDATE import_item SET is_applied = 1
            WHERE account = \(account) AND place IN (SELECT value FROM \(each: places.map(Int64.init)))
            """)
    }

    /// Has a part of a user's confirmed imports applied again, and returns how many items.
    func reopenSome(for user: UserID, limit: Int) throws -> Int {
        try db.execute(
            """
            UPDATE import_item SET is_applied = 0 WHERE rowid IN (
                SELECT rowid FROM import_item WHERE outcome = \(Outcome.matched) AND is_applied = 1
                AND account IN (SELECT account.number FROM \(AccountTable.confirmed(for: "\(user)"))) LIMIT \(limit))
            """)
    }

    /// Returns how many.
    func removeSome(in id: ImportID, limit: Int) throws -> Int {
        try db.execute(
            """
            DELETE FROM import_item
            WHERE rowid IN (SELECT rowid FROM import_item WHERE account IN \(AccountTable.numbers(in: id)) LIMIT \(limit))
            """)
    }
}

extension SubjectMatch {
    fileprivate init?(row: Row) throws {
        switch try row["outcome"] as ItemTable.Outcome {
        case .unmatched: return nil
        case .matched: self = .match(try row.lines("targets"))
        case .doubtful: self = .doubt(try row.lines("targets"))
        case .waiting: self = .nothing
        }
    }

    var outcome: ItemTable.Outcome {
        switch self {
        case .match: .matched
        case .doubt: .doubtful
        case .nothing: .waiting
        }
    }

    var ids: [String] {
        switch self {
        case .match(let ids), .doubt(let ids): ids
        case .nothing: []
        }
    }
}
