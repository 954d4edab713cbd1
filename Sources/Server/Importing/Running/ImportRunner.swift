import EarshotAPI
import EarshotModel
import Podcasts
import ServerCore
import SystemSupport

/// Takes each import that has been read as far as it can go. Only the process that holds the data folder runs one.
public struct ImportRunner: Sendable {
    private let store: ImportStore
    private let podcasts: Podcasts
    private let log: Log

    init(data: DataFolder, podcasts: Podcasts, events: EventHub, log: Log) {
        store = ImportStore(database: data.database, dataFolder: data.path, events: events)
        self.podcasts = podcasts
        self.log = log
    }

    /// For a process that does not serve, and so has nobody to tell of changes.
    public init(data: DataFolder, log: Log) {
        let events = EventHub()
        self.init(
            data: data, podcasts: Podcasts(data: data, events: events, log: log), events: events, log: log)
    }

    /// Returns when nothing is left to do, and whether all went well. One that fails holds up no other.
    @discardableResult
    public func finishWork() async throws -> Bool {
        var failed: Set<ImportID> = []
        var idle: Set<ImportID> = []
        while let job = try await nextJob(after: idle.union(failed), skipping: failed) {
            do {
                let hasWorked = try await advance(job)
                if !hasWorked { idle.insert(job.id) }
                // Undoing leaves work for the others.
                if job.state == .undoing { idle = [] }
            } catch is ImportTable.Superseded {
                continue
            } catch {
                try Task.checkCancellation()
                failed.insert(job.id)
                await record(error, of: job)
            }
        }
        return failed.isEmpty
    }

    /// One that someone is waiting for goes before those that are done, which may only have new music to look at.
    private func nextJob(after seen: Set<ImportID>, skipping failed: Set<ImportID>) async throws -> ImportJob?
    {
        try await store.database.read { db in
            try ImportTable(db: db).jobs(in: [.matching, .importing, .undoing]).first {
                !failed.contains($0.id)
            }
                ?? ImportTable(db: db).jobs(in: [.done]).first { !seen.contains($0.id) }
        }
    }

    /// Returns whether there was anything to do.
    private func advance(_ job: ImportJob) async throws -> Bool {
        let accounts = try await store.database.read { try AccountTable(db: $0).assigned(in: job.id) }
        switch job.state {
        case .matching:
            for account in accounts where !account.hasPreview {
                try await AccountMatcher(store: store, job: job, account: account).makePreview()
            }
            try await store.finish(job) { db in
                // An account may have been given to someone else meanwhile.
                guard try AccountTable(db: db).assigned(in: job.id).allSatisfy(\.hasPreview) else { return }
                try ImportTable(db: db).setState(.ready, of: job.id)
            }
        case .importing, .done:
            let hasChanged = try await apply(accounts, of: job)
            guard hasChanged || job.state == .importing else { return false }
            try await store.disk.run { try store.episodeFolder(of: job.id).removeAll() }
            try await store.finish(job) { try ImportTable(db: $0).setState(.done, of: job.id) }
        case .undoing:
            try await ImportUndoer(store: store, podcasts: podcasts, job: job).run()
        case .reading, .ready, .failed:
            return false
        }
        return true
    }

    private func apply(_ accounts: [AssignedAccount], of job: ImportJob) async throws -> Bool {
        var hasChanged = false
        for account in accounts {
            if try await AccountMatcher(store: store, job: job, account: account).matchArrivals() {
                hasChanged = true
            }
            guard
                try await AccountImporter(store: store, podcasts: podcasts, job: job, account: account).run()
            else { continue }
            store.announceMarks(of: account.user)
            hasChanged = true
        }
        return hasChanged
    }

    private func record(_ error: any Error, of job: ImportJob) async {
        log.error("an import is held up, and will be tried again: \(error)")
        await log.reportingFailure(to: "record why") {
            try await store.finish(job) {
                try ImportTable(db: $0).setFailure(APIError(explaining: error), of: job.id)
            }
        }
    }
}

extension APIError {
    /// For a failure that no request is there to answer.
    init(explaining error: any Error) {
        let isGone = (error as? FileError)?.code == .notFound
        self =
            error as? APIError ?? APIError(storing: error)
            ?? APIError(isGone ? .uploadNotFound : .internalError)
    }
}
