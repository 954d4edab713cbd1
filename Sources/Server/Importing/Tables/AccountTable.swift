import Database
import EarshotAPI
import EarshotModel
import ServerCore

/// One account of an import that has been given to a user.
struct AssignedAccount: Sendable {
    let number: Int64
    let user: UserID
    let savedAt: Timestamp
    let libraryVersion: String?
    let hasPreview: Bool
}

/// The accounts of the stored imports.
struct AccountTable {
    let db: Connection

    /// For `FROM`: the accounts whose data this user has been given for good. It ends in a condition.
    static func confirmed(for user: SQL) -> SQL {
        """
        import_account AS account JOIN import ON import.number = account.import
        WHERE account.user_id = \(user) AND state IN (\(Import.State.importing), \(Import.State.done))
        """
    }

    /// A subquery of the numbers of an import's accounts.
    static func numbers(in id: ImportID) -> SQL {
        "(SELECT number FROM import_account WHERE import = (SELECT number FROM import WHERE id = \(id)))"
    }

    func add(
        _ account: ReadImport.Account, digest: String, for user: UserID?, to id: ImportID
    ) throws -> Int64 {
        try db.insert(
            """
            INSERT INTO import_account (import, name, user_id, saved_at, digest)
            SELECT number, \(account.name), (SELECT id FROM user_view WHERE id = \(user)), \(account.savedAt), \(digest)
            FROM import WHERE id = \(id)
            """)
    }

    func assigned(in id: ImportID) throws -> [AssignedAccount] {
        try db.all(
            "SELECT * FROM import_account WHERE number IN \(Self.numbers(in: id)) AND user_id NOT NULL"
        ) { row in
            try AssignedAccount(
                number: row.number(), user: row["user_id"], savedAt: row["saved_at"],
                libraryVersion: row["library_version"], hasPreview: row["changes"] as SQLValue != .null)
        }
    }

    /// Throws if it has been given to someone else meanwhile.
    func check(_ account: AssignedAccount) throws {
        guard try db.exists("import_account WHERE number = \(account.number) AND user_id = \(account.user)")
        else {
            throw ImportTable.Superseded()
        }
    }

    /// It must then be matched again, within that user's music folders. Returns whether there is such an account.
    func assign(_ assignment: ImportAssignment, in id: ImportID) throws -> Bool {
        try db.execute(
            """
            UPDATE import_account SET user_id = \(assignment.user), changes = NULL
            WHERE number = \(assignment.account) AND number IN \(Self.numbers(in: id))
            """) > 0
    }

    func removeAll(in id: ImportID) throws {
        try db.execute("DELETE FROM import_account WHERE number IN \(Self.numbers(in: id))")
    }

    func setLibraryVersion(_ version: String?, of account: Int64) throws {
        try db.execute("UPDATE import_account SET library_version = \(version) WHERE number = \(account)")
    }

    func setChanges(_ changes: ImportChanges, of account: Int64) throws {
        try db.execute("UPDATE import_account SET changes = \(json: changes) WHERE number = \(account)")
    }

    /// What was known already stays as the preview found it, since the import's own marks would count too by now.
    func addChanges(_ more: ImportChanges, to account: Int64) throws {
        let changes: ImportChanges = try db.one(
            "SELECT changes FROM import_account WHERE number = \(account)"
        ) {
            try $0.json("changes")
        }
        var sum = changes + more
        sum.known = changes.known
        try setChanges(sum, of: account)
    }

    func hasImported(digest: String, for user: UserID) throws -> Bool {
        try db.exists("\(Self.confirmed(for: "\(user)")) AND digest = \(digest)")
    }

    /// By the number of their import. `imports` is a subquery of those.
    func statuses(ofImports imports: SQL) throws -> [Int64: [ImportAccount]] {
        func count(_ outcome: ItemTable.Outcome) -> SQL {
            "(SELECT count(*) FROM import_item WHERE account = own.number AND outcome = \(outcome))"
        }
        var statuses: [Int64: [ImportAccount]] = [:]
        try db.forEachRow(
            """
            SELECT *, \(count(.matched)) AS matched, \(count(.doubtful)) AS doubtful, \(count(.waiting)) AS waiting,
                EXISTS (SELECT 1 FROM \(Self.confirmed(for: "own.user_id")) AND digest = own.digest AND account.import != own.import)
                    AS is_repeat
            FROM import_account AS own WHERE import IN (\(imports)) ORDER BY number
            """
        ) { row in
            var account = try ImportAccount(number: row.number(), name: row["name"], user: row["user_id"])
            if account.user != nil, let changes: ImportChanges = try row.jsonIfPresent("changes") {
                account.changes = changes
                account.matchedCount = try row["matched"]
                account.doubtfulCount = try row["doubtful"]
                account.waitingCount = try row["waiting"]
                account.noteWhetherNew(isRepeat: try row["is_repeat"])
            }
            statuses[try row["import"], default: []].append(account)
        }
        return statuses
    }
}

extension ImportAccount {
    /// What an earlier import of the very same data could not match is waiting already.
    mutating func noteWhetherNew(isRepeat: Bool) {
        isNew = changes.addsAnything || (!isRepeat && doubtfulCount + waitingCount > 0)
    }
}
