import Accounts
import EarshotAPI
import EarshotModel
import Library
import Networking
import Podcasts
import ServerCore
import SystemSupport
import WebServices

/// The server's imports: it starts them, reads each in the background, and keeps an `ImportRunner` going.
public final class ImportService: Sendable {
    private typealias Reading = @Sendable (ImportJob, Member) async throws -> ReadImport

    private static let signalInterval = Duration.milliseconds(250)
    private static let retryInterval = Duration.seconds(60)
    private static let upkeepInterval = Duration.seconds(3600)

    public let requests: ImportRequests
    public let uploads: Uploads
    private let store: ImportStore
    private let reader: ImportReader
    private let runner: ImportRunner
    private let http: HTTPClient
    private let log: Log
    private let wakeSignal = WakeSignal()
    private let readings = AsyncStream.makeStream(of: (job: ImportJob, read: Reading).self)

    /// Goes on with the imports that were being read when the server stopped.
    public init(
        data: DataFolder, podcasts: Podcasts, clients: ServiceClients, http: HTTPClient, events: EventHub,
        log: Log
    ) async {
        store = ImportStore(database: data.database, dataFolder: data.path, events: events)
        requests = ImportRequests(store: store) { [wakeSignal] in wakeSignal.send() }
        uploads = Uploads(
            folder: data.path / "cache/import-uploads", fileByteLimit: ImportFiles.fileByteLimit)
        reader = ImportReader(dataFolder: data.path, clients: clients)
        runner = ImportRunner(data: data, podcasts: podcasts, events: events, log: log)
        self.http = http
        self.log = log
        await log.reportingFailure(to: "go on with imports") {
            try await reader.removeLeftovers()
            for job in try await data.database.read({ try ImportTable(db: $0).jobs(in: [.reading]) }) {
                readings.continuation.yield((job, readUploads))
            }
        }
    }

    // MARK: Starting one

    public func start(_ request: ImportFiles, by user: UserID) async throws -> Import {
        guard let first = request.files.first else {
            throw APIError(.badRequest, "An import needs at least one file.")
        }
        guard request.files.count <= ImportFiles.countLimit else {
            throw APIError(.importHasTooManyFiles(limit: ImportFiles.countLimit))
        }
        let files = request.files.map { UploadedFile(id: $0.id, name: $0.name.asName ?? $0.id.rawValue) }
        for file in files { _ = try uploads.path(of: file.id, by: user) }
        let name =
            (first.name.asName ?? first.id.rawValue) + (files.count > 1 ? " (+\(files.count - 1))" : "")
        return try await start(named: name, by: user, uploads: files, read: readUploads)
    }

    /// Only the owner may name a server on the local network.
    public func start(_ account: SubsonicAccount, by user: User) async throws -> Import {
        let client = try await SubsonicClient(account, chosenBy: user.isOwner ? .owner : .user, http: http)
        return try await start(named: client.host, by: user.id) { [store, reader] job, importer in
            try await reader.read(server: client, by: importer) { songs in
                try await store.write(job, progress: JobProgress(done: songs)) { _ in }
            }
        }
    }

    public func fileTagMarks(for user: UserID) async throws -> FileTagMarks {
        let marks = try await store.read(for: user) { try $0.marksInFiles().map(\.marks) }
        return FileTagMarks(
            ratings: marks.count { $0.rating != nil }, playCounts: marks.count { $0.playCount > 0 })
    }

    public func startWithFileTags(by user: UserID) async throws -> Import {
        try await start(named: "POPM, RATING, FMPS", by: user) { [store, reader] _, importer in
            try await reader.read(fileTags: store.read(for: user) { try $0.marksInFiles() }, by: importer)
        }
    }

    private func start(
        named name: String, by user: UserID, uploads: [UploadedFile]? = nil, read: @escaping Reading
    ) async throws -> Import {
        let started = try await store.database.write { db in
            let table = ImportTable(db: db)
            return try table.find(table.add(named: name, by: user, uploads: uploads), of: user)
        }
        let job = ImportJob(id: started.id, importer: user, state: .reading)
        readings.continuation.yield((job, read))
        store.announce(job)
        return started
    }

    // MARK: In the background

    /// Until the task is cancelled. Call it once.
    public func run() async {
        await withDiscardingTaskGroup { group in
            group.addTask { await self.keepRunning() }
            group.addTask { await self.watchLibrary() }
            group.addTask { await self.watchOtherProcesses() }
            for await (job, read) in readings.stream {
                group.addTask { await self.read(job, with: read) }
            }
        }
    }

    private func keepRunning() async {
        var isFinished: Bool
        repeat {
            isFinished = false
            await log.reportingFailure(to: "work on imports") {
                try await uploads.sweep()
                try await store.discardAbandoned()
                isFinished = try await runner.finishWork()
            }
        } while await wakeSignal.wait(atMost: isFinished ? Self.upkeepInterval : Self.retryInterval)
    }

    private func watchLibrary() async {
        for await event in store.events.overhear() where event.kind == .libraryChanged { wakeSignal.send() }
    }

    private func watchOtherProcesses() async {
        let signal = ImportRequests.signalFile(in: store.dataFolder)
        while (try? await Task.sleep(for: Self.signalInterval)) != nil {
            await log.reportingFailure(to: "notice imports from the command line") {
                guard try await store.disk.run({ signal.exists }) else { return }
                try await store.disk.run { try signal.remove() }
                wakeSignal.send()
            }
        }
    }

    /// An upload may hold passwords and addresses, so it is removed as soon as it has been read.
    private func read(_ job: ImportJob, with read: Reading) async {
        await log.reportingFailure(to: "read an import") {
            let files = try await uploadedFiles(of: job) ?? []
            do {
                let importer = try await store.member(job.importer)
                let found = try await read(job, importer)
                let users = importer.user.isOwner ? try await store.users() : [importer.user]
                try await store.save(
                    found, for: found.likelyUsers(among: users, importer: importer.user), as: job)
            } catch is ImportTable.Superseded {
                // It has been discarded.
            } catch {
                try Task.checkCancellation()
                if !(error is APIError) { log.error("cannot read an import: \(error)") }
                try await store.fail(job, with: APIError(explaining: error))
            }
            try await uploads.remove(files.map(\.path))
            wakeSignal.send()
        }
    }

    /// Any other source is gone after a restart, since no password is kept.
    @Sendable private func readUploads(_ job: ImportJob, by importer: Member) async throws -> ReadImport {
        try await reader.read(
            files: uploadedFiles(of: job).orThrow(APIError(.importInterrupted)), by: importer)
    }

    private func uploadedFiles(of job: ImportJob) async throws -> [(name: FilePath, path: FilePath)]? {
        try await store.database.read { try ImportTable(db: $0).uploads(of: job.id) }?.map { file in
            (FilePath(file.name), try uploads.path(of: file.id, by: job.importer))
        }
    }
}
