import EarshotAPI
import ServerCore
import SystemSupport
import TestSupport
import Testing

@Suite struct JobTests {
    let scratch: Scratch
    let data: DataFolder
    let events = EventHub()
    let messages = Shared<[String]>([])

    /// Reports that it is half done, and goes no further.
    let stall: JobQueue.Work = { report in
        report(JobProgress(done: 1, total: 2))
        try await Task.sleep(for: .seconds(3600))
        return nil
    }

    init() async throws {
        scratch = try Scratch()
        data = try await DataFolder(at: scratch.path)
    }

    func running(_ work: @escaping JobQueue.Work, test: (JobQueue) async throws -> Void) async throws {
        let queue = try await JobQueue(
            database: data.database, events: events, log: messages.log, work: [.scan: work])
        async let _: Void = queue.run()
        try await test(queue)
    }

    func jobs(in queue: JobQueue) async throws -> [Job] {
        try await queue.jobs(PageRequest()).items
    }

    @Test func anInterruptedJobGoesOnAfterARestart() async throws {
        try await running(stall) { queue in
            try await queue.add(.scan, for: nil)
            try await eventually { try await jobs(in: queue).map(\.progress.done) == [1] }
        }
        let finish: JobQueue.Work = { report in
            report(JobProgress(done: 2, total: 2))
            return nil
        }
        try await running(finish) { queue in
            try await eventually { try await jobs(in: queue).map(\.state) == [.finished] }
            #expect(try await jobs(in: queue).map(\.progress.done) == [2])
        }
    }

    @Test func progressReachesOwnersOnly() async throws {
        let owner = events.subscribe(as: User(id: .unique(), name: "owner", isOwner: true))
        let guest = events.subscribe()
        try await running(stall) { queue in
            try await queue.add(.scan, for: nil)
            #expect(await owner.first { $0.job?.progress.done == 1 }?.job?.state == .running)
        }
        events.publish(.libraryChanged, to: .everyone)
        #expect(await guest.first { _ in true } == .libraryChanged)
    }

    @Test func oneJobWaitsAtMostAndACancelledOneMakesWay() async throws {
        try await running(stall) { queue in
            let first = try await queue.add(.scan, for: nil)
            try await eventually { try await jobs(in: queue).map(\.state) == [.running] }
            #expect(try await queue.add(.scan, for: nil) == queue.add(.scan, for: nil))
            #expect(try await queue.cancel(first.id).state == .cancelled)
            try await eventually { try await jobs(in: queue).map(\.state) == [.running, .cancelled] }
        }
    }

    @Test func aJobCanNameItsSequel() async throws {
        try await running({ _ in .fingerprint }) { queue in
            try await queue.add(.scan, for: nil)
            try await eventually { try await jobs(in: queue).map(\.kind) == [.fingerprint, .scan] }
        }
    }

    @Test func aFailureIsRecordedWithItsCause() async throws {
        try await running({ _ in throw SystemError.tooLarge }) { queue in
            try await queue.add(.scan, for: nil)
            try await eventually { try await jobs(in: queue).map(\.failure) == ["file too large"] }
            #expect(messages.value == ["error: the scan failed: file too large"])
        }
    }
}
