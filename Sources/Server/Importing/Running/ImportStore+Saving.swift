import EarshotAPI
import EarshotModel
import SystemSupport

extension ImportStore {
    private static let itemsAtOnce = 5000

    /// Stores what has been read, so that it is matched next. `users` has who gets each account.
    ///
    /// A process that does not hold the data folder must `pause` between transactions, or the server's writes would wait
    /// for all of them.
    func save(
        _ read: ReadImport, for users: [UserID?], as job: ImportJob, pause: Duration = .zero
    ) async throws {
        // An earlier attempt may have been cut short.
        try await removeContents(of: job)
        for (account, user) in zip(read.accounts, users) {
            let (items, digest) = try await disk.run {
                let items = try EncodedItem.encode(account.items)
                return (items, EncodedItem.digest(of: items))
            }
            let number = try await write(job) {
                try AccountTable(db: $0).add(account, digest: digest, for: user, to: job.id)
            }
            for batch in items.batches(of: Self.itemsAtOnce) {
                try await write(job) { try ItemTable(db: $0).add(batch, to: number) }
                try await Task.sleep(for: pause)
            }
            let extras = AccountExtras(account)
            try await save(extras.playlists, to: number, job: job, pause: pause)
            try await save(extras.stations, to: number, job: job, pause: pause)
            try await save(extras.episodes, to: number, job: job, pause: pause)
            try await disk.run { try self.keepFiles(of: extras.episodes, in: job.id, account: number) }
        }
        try await finish(job) {
            try ImportTable(db: $0).finishReading(job.id, named: read.name, summary: read.summary)
        }
    }

    /// For one that could not be read. Nothing happens if it has been discarded meanwhile.
    func fail(_ job: ImportJob, with failure: APIError) async throws {
        do {
            try await removeContents(of: job)
            try await finish(job) { db in
                try ImportTable(db: db).setState(.failed, of: job.id)
                try ImportTable(db: db).setFailure(failure, of: job.id)
            }
        } catch is ImportTable.Superseded {}
    }

    /// It writes only if there are any, so that a server starts on a full disk too.
    func discardAbandoned() async throws {
        for id in try await database.read({ try ImportTable(db: $0).abandoned() }) {
            try await database.write { try ImportTable(db: $0).setState(.undoing, of: id) }
        }
    }

    /// Removes all that has been stored of what was read.
    func removeContents(of job: ImportJob) async throws {
        while try await write(job, { try ItemTable(db: $0).removeSome(in: job.id, limit: Self.itemsAtOnce) })
            > 0
        {}
        try await write(job) { try AccountTable(db: $0).removeAll(in: job.id) }
        try await disk.run { try self.episodeFolder(of: job.id).removeAll() }
    }

    private func save<Record>(
        _ extras: [StoredExtra<Record>], to account: Int64, job: ImportJob, pause: Duration
    ) async throws {
        for batch in extras.batches(of: 10) {
            try await write(job) { db in
                for extra in batch { try ExtraTable(db: db).add(extra, to: account) }
            }
            try await Task.sleep(for: pause)
        }
    }

    private func keepFiles(of episodes: [StoredExtra<SourceEpisode>], in id: ImportID, account: Int64) throws
    {
        for episode in episodes {
            let kept = episodeFiles(of: id, account: account, place: episode.place)
            try kept.audio.parent.createFolder()
            try episode.record.files?.audio.copy(to: kept.audio)
            try episode.record.files?.cover.copy(to: kept.cover)
        }
    }
}
