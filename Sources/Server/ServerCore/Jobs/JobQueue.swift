import Database
import EarshotAPI
import EarshotModel
import SystemSupport

/// Runs long work in the background, one job of each kind at a time.
///
/// A job is stored before it is acknowledged. One that a stop or a crash interrupts is run again at the
/// next start, so its work must be able to pick up from whatever it had finished.
public actor JobQueue {
    /// Does one job, reporting progress as often as it likes, and stops when its task is cancelled.
    /// Returns the kind of job that is to follow it, if any.
    public typealias Work =
        @Sendable (_ report: @escaping @Sendable (JobProgress) -> Void) async throws -> Job.Kind?

    private static let progressInterval = Duration.milliseconds(200)
    private static let retryInterval = Duration.seconds(10)

    private struct Worker {
        let work: Work
        let wakeSignal = WakeSignal()
    }

    private let database: Database
    private let events: EventHub
    private let log: Log
    private let workers: [Job.Kind: Worker]
    private var running: [JobID: Task<Job.Kind?, any Error>] = [:]

    public init(database: Database, events: EventHub, log: Log, work: [Job.Kind: Work]) async throws {
        self.database = database
        self.events = events
        self.log = log
        self.workers = work.mapValues { Worker(work: $0) }
        do {
            try await database.write { try JobTable(db: $0).requeueInterrupted() }
        } catch DatabaseError.cannotWrite(.diskFull) {
            // They are claimed as they are, once there is room.
        }
    }

    /// Works through jobs until the task is cancelled. Call it once.
    public func run() async {
        await withDiscardingTaskGroup { group in
            for (kind, worker) in workers {
                group.addTask { await self.run(worker, of: kind) }
            }
        }
    }

    /// Adds a job. If one of that kind is already waiting, that one serves for both.
    @discardableResult
    public func add(_ kind: Job.Kind, for user: UserID?) async throws -> Job {
        let job = try await database.write { try JobTable(db: $0).add(kind, for: user) }
        events.publish(.jobChanged(job), to: .owners)
        workers[kind]?.wakeSignal.send()
        return job
    }

    /// Adds a job of the server's own, and waits for as long as the database refuses it.
    public func addWhenPossible(_ kind: Job.Kind) async throws {
        var lastProblem: DatabaseError?
        while true {
            do {
                try await add(kind, for: nil)
                return
            } catch let error as DatabaseError {
                if error != lastProblem { log.error("cannot start a \(kind.rawValue): \(error)") }
                lastProblem = error
                try await Task.sleep(for: Self.retryInterval)
            }
        }
    }

    /// Stops a job for good. One that has already ended is returned as it is.
    public func cancel(_ id: JobID) async throws -> Job {
        let job = try await database.write { db -> Job? in
            guard var job = try JobTable(db: db).job(id) else { return nil }
            guard !job.state.hasEnded else { return job }
            job.state = .cancelled
            try JobTable(db: db).save(job)
            return job
        }
        guard let job else { throw APIError(.jobNotFound) }
        running[id]?.cancel()
        events.publish(.jobChanged(job), to: .owners)
        return job
    }

    public func jobs(_ page: PageRequest) async throws -> Page<Job> {
        try await database.read { try JobTable(db: $0).page(page) }
    }

    /// The job of that kind that is running, or else the one that waits.
    public func unfinished(_ kind: Job.Kind) async throws -> Job? {
        try await database.read { try JobTable(db: $0).unfinished(kind) }
    }

    private func run(_ worker: Worker, of kind: Job.Kind) async {
        worker.wakeSignal.send()
        while await worker.wakeSignal.wait() {
            do {
                while !Task.isCancelled,
                    let job = try await database.write({ try JobTable(db: $0).claim(kind) })
                {
                    try await perform(job, with: worker.work)
                }
            } catch {
                log.error("cannot record the \(kind.rawValue) job: \(error). Trying again shortly.")
                guard
                    case .success = await Result(awaiting: { try await Task.sleep(for: Self.retryInterval) })
                else { return }
                worker.wakeSignal.send()
            }
        }
    }

    private func perform(_ claimed: Job, with work: @escaping Work) async throws {
        let (reports, reporter) = AsyncStream.makeStream(
            of: JobProgress.self, bufferingPolicy: .bufferingNewest(1))
        let task = Task {
            defer { reporter.finish() }
            return try await work { reporter.yield($0) }
        }
        running[claimed.id] = task
        defer { running[claimed.id] = nil }

        var job = claimed
        let outcome = await withTaskCancellationHandler {
            await announce(claimed)
            let announcing = Task { await announce(reports, of: claimed) }
            let result = await task.result
            // The end is not to wait for the pause between two reports.
            announcing.cancel()
            job = await announcing.value
            return result
        } onCancel: {
            task.cancel()
        }

        switch outcome {
        case .success(let next):
            if let next { try await add(next, for: nil) }
            job.state = .finished
        case .failure(is CancellationError):
            return  // Already recorded as cancelled, or left as running for the next start.
        case .failure(let error):
            job.state = .failed
            job.failure = "\(error)"
            job.failureCause = FailureCause(of: error)
            log.error("the \(job.kind.rawValue) failed: \(error)")
        }
        if try await database.write({ [job] in try JobTable(db: $0).save(job) }) {
            events.publish(.jobChanged(job), to: .owners)
        }
    }

    /// Returns the job with its last progress.
    private func announce(_ reports: AsyncStream<JobProgress>, of claimed: Job) async -> Job {
        var job = claimed
        for await progress in reports {
            job.progress = progress
            await announce(job)
            _ = await Result(awaiting: { try await Task.sleep(for: Self.progressInterval) })
        }
        return job
    }

    private func announce(_ job: Job) async {
        do {
            if try await database.writeInBackground({ try JobTable(db: $0).save(job) }) {
                events.publish(.jobChanged(job), to: .owners)
            } else {
                running[job.id]?.cancel()  // It was cancelled between being claimed and being started.
            }
        } catch {
            log.warning("cannot record the progress of the \(job.kind.rawValue): \(error)")
        }
    }
}
