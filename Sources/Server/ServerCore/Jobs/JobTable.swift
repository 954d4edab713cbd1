import Database
import EarshotAPI
import EarshotModel

/// The stored jobs.
struct JobTable {
    /// How many jobs that have ended are remembered.
    private static let historyLimit = 100
    private static let columns: SQL = "id, kind, state, done, total, failure"

    let db: Connection

    /// Makes jobs that the last process was running wait again.
    func requeueInterrupted() throws {
        try db.execute("UPDATE job SET state = \(Job.State.waiting) WHERE state = \(Job.State.running)")
    }

    /// Adds a job, unless one of its kind is already waiting.
    func add(_ kind: Job.Kind, for user: UserID?) throws -> Job {
        if let waiting = try firstWaiting(kind) { return waiting }
        try db.execute(
            """
            DELETE FROM job WHERE number <= (SELECT max(number) FROM job) - \(Self.historyLimit)
            AND state NOT IN (\(Job.State.waiting), \(Job.State.running))
            """)
        return try db.one(
            """
            INSERT INTO job (id, kind, user_id, state)
            VALUES (\(JobID.unique()), \(kind), \(user), \(Job.State.waiting))
            RETURNING \(Self.columns)
            """, Self.decode)
    }

    /// Marks the oldest unfinished job of a kind as running. One that is so already has ended on a full disk.
    func claim(_ kind: Job.Kind) throws -> Job? {
        guard var job = try unfinished(kind) else { return nil }
        job.state = .running
        try save(job)
        return job
    }

    /// A job that has ended is never changed again. Returns whether it was saved.
    @discardableResult
    func save(_ job: Job) throws -> Bool {
        let failure = try job.failure.map { try FailureDetail($0, cause: job.failureCause).stored() }
        return try db.execute(
            """
            UPDATE job SET state = \(job.state), done = \(job.progress.done), total = \(job.progress.total),
                failure = \(failure)
            WHERE id = \(job.id) AND state IN (\(Job.State.waiting), \(Job.State.running))
            """) > 0
    }

    func job(_ id: JobID) throws -> Job? {
        try db.first("SELECT \(Self.columns) FROM job WHERE id = \(id)", Self.decode)
    }

    func unfinished(_ kind: Job.Kind) throws -> Job? {
        try db.first(
            """
            SELECT \(Self.columns) FROM job
            WHERE kind = \(kind) AND state IN (\(Job.State.waiting), \(Job.State.running)) ORDER BY number LIMIT 1
            """, Self.decode)
    }

    func page(_ request: PageRequest) throws -> Page<Job> {
        try db.page(request, select: Self.columns, from: "job", orderBy: "number DESC", decode: Self.decode)
    }

    private func firstWaiting(_ kind: Job.Kind) throws -> Job? {
        try db.first(
            """
            SELECT \(Self.columns) FROM job WHERE kind = \(kind) AND state = \(Job.State.waiting)
            ORDER BY number LIMIT 1
            """, Self.decode)
    }

    private static func decode(_ row: Row) throws -> Job {
        let failure = try (row["failure"] as String?).map(FailureDetail.init(stored:))
        return try Job(
            id: row["id"], kind: row["kind"], state: row["state"],
            progress: JobProgress(done: row["done"], total: row["total"]), failure: failure?.description,
            failureCause: failure?.cause)
    }
}
