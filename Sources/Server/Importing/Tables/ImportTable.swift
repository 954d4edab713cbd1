import Database
import EarshotAPI
import EarshotModel
import ServerCore

/// The stored imports. Each is its own durable job, since it stops for a preview and belongs to a listener.
struct ImportTable {
    /// The import has moved on, or gone, while someone worked on it.
    struct Superseded: Error {}

    /// For each listener, as is the next.
    static let countLimit = 1000
    static let unfinishedLimit = 5
    /// How long a preview or a failure is kept.
    private static let unconfirmedLife: Milliseconds = 7 * 86_400_000
    private static let unconfirmed: [Import.State] = [.reading, .matching, .ready]

    let db: Connection

    func add(named name: String, by user: UserID, uploads: [UploadedFile]? = nil) throws -> ImportID {
        // Only the latest failure is of any interest.
        try db.execute("DELETE FROM import WHERE user_id = \(user) AND state = \(Import.State.failed)")
        let own: SQL = "import WHERE user_id = \(user)"
        guard try !db.exists("\(own) LIMIT 1 OFFSET \(Self.countLimit - 1)") else {
            throw APIError(.tooManyImports(limit: Self.countLimit))
        }
        guard try !db.exists("\(own) AND \(Self.isUnconfirmed) LIMIT 1 OFFSET \(Self.unfinishedLimit - 1)")
        else {
            throw APIError(.tooManyUnfinishedImports(limit: Self.unfinishedLimit))
        }
        let id = ImportID.unique()
        let files: SQL = try uploads.map { try "\(json: $0)" } ?? "NULL"
        try db.execute(
            """
            INSERT INTO import (id, user_id, name, state, uploads, created_at)
            VALUES (\(id), \(user), \(name), \(Import.State.reading), \(files), \(SQL.now))
            """)
        return id
    }

    /// The newest first.
    func imports(of user: UserID) throws -> [Import] {
        try imports(where: "user_id = \(user)")
    }

    func find(_ id: ImportID, of user: UserID) throws -> Import {
        try imports(where: "id = \(id) AND user_id = \(user)").first.orThrow(APIError(.importNotFound))
    }

    /// Those in any of these states, the oldest first.
    func jobs(in states: [Import.State]) throws -> [ImportJob] {
        try db.all(
            "SELECT id, user_id, state FROM import WHERE state IN \(list: states.map(\.rawValue)) ORDER BY number"
        ) {
            try ImportJob(id: $0["id"], importer: $0["user_id"], state: $0["state"])
        }
    }

    /// `nil` unless it is read from uploads.
    func uploads(of id: ImportID) throws -> [UploadedFile]? {
        try db.first("SELECT uploads FROM import WHERE id = \(id) AND uploads NOT NULL") {
            try $0.json("uploads")
        }
    }

    func check(_ job: ImportJob) throws {
        guard try db.exists("import WHERE id = \(job.id) AND state = \(job.state)") else {
            throw Superseded()
        }
    }

    func setState(_ state: Import.State, of id: ImportID) throws {
        try db.execute(
            "UPDATE import SET state = \(state), done = 0, total = 0, failure = NULL WHERE id = \(id)")
    }

    func progress(of id: ImportID) throws -> (count: JobProgress, isUnderWay: Bool) {
        try db.first(
            """
            SELECT done, total, state NOT IN (\(Import.State.ready), \(Import.State.done)) AND failure IS NULL AS is_under_way
            FROM import WHERE id = \(id)
            """
        ) { try (JobProgress(done: $0["done"], total: $0["total"]), $0["is_under_way"]) } ?? (
            JobProgress(), false
        )
    }

    func setProgress(_ progress: JobProgress, of id: ImportID) throws {
        try db.execute(
            "UPDATE import SET done = \(progress.done), total = \(progress.total), failure = NULL WHERE id = \(id)"
        )
    }

    func finishReading(_ id: ImportID, named name: String?, summary: ImportSummary) throws {
        try db.execute(
            "UPDATE import SET name = coalesce(\(name), name), summary = \(json: summary), uploads = NULL WHERE id = \(id)"
        )
        try setState(.matching, of: id)
    }

    func confirm(_ id: ImportID) throws {
        try db.execute("UPDATE import SET is_confirmed = 1 WHERE id = \(id)")
        try setState(.importing, of: id)
    }

    func isConfirmed(_ id: ImportID) throws -> Bool {
        try db.exists("import WHERE id = \(id) AND is_confirmed")
    }

    func setFailure(_ failure: APIError, of id: ImportID) throws {
        try db.execute("UPDATE import SET failure = \(json: failure) WHERE id = \(id)")
    }

    /// Those that nobody has confirmed in time.
    func abandoned() throws -> [ImportID] {
        try db.all(
            "SELECT id FROM import WHERE NOT is_confirmed AND created_at < \(SQL.now) - \(Self.unconfirmedLife)"
        ) {
            try $0["id"]
        }
    }

    func remove(_ id: ImportID) throws {
        try db.execute("DELETE FROM import WHERE id = \(id)")
    }

    private static var isUnconfirmed: SQL { "state IN \(list: unconfirmed.map(\.rawValue))" }

    private func imports(where condition: SQL) throws -> [Import] {
        let accounts = try AccountTable(db: db).statuses(
            ofImports: "SELECT number FROM import WHERE \(condition)")
        return try db.all("SELECT * FROM import WHERE \(condition) ORDER BY number DESC") { row in
            var found = try Import(
                id: row["id"], name: row["name"], state: row["state"],
                progress: JobProgress(done: row["done"], total: row["total"]), createdAt: row["created_at"])
            found.summary = try row.jsonIfPresent("summary")
            found.failure = try row.jsonIfPresent("failure")
            found.accounts = try accounts[row.number()] ?? []
            return found
        }
    }
}

/// An import, and the state in which work on it has begun.
struct ImportJob: Hashable, Sendable {
    let id: ImportID
    let importer: UserID
    let state: Import.State
}
