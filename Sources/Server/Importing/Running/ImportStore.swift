import Accounts
import Database
import EarshotAPI
import EarshotModel
import Library
import ServerCore
import Synchronization
import SystemSupport

/// The database as imports use it: in short transactions that let listeners' writes go first, each of which checks that
/// the import is still in the state in which its work began.
final class ImportStore: Sendable {
    private static let announcementInterval = Duration.milliseconds(400)

    let database: Database
    let dataFolder: FilePath
    let events: EventHub
    let disk = BlockingPool(name: "imports", threads: 2)
    private let nextAnnouncement = Mutex(ContinuousClock.now)

    init(database: Database, dataFolder: FilePath, events: EventHub) {
        self.database = database
        self.dataFolder = dataFolder
        self.events = events
    }

    func member(_ user: UserID) async throws -> Member {
        try await database.read { try Self.member(user, in: $0) }
    }

    func users() async throws -> [User] {
        try await database.read(HouseholdMembers.all).map(\.user)
    }

    /// Within the music folders that this user may hear.
    func read<Value: Sendable>(
        for user: UserID, _ body: @escaping @Sendable (LibraryReader) throws -> Value
    ) async throws -> Value {
        try await database.read { try body(self.library(for: user, in: $0)) }
    }

    /// One part of a job. A power cut may undo it, together with the note that it was done.
    @discardableResult
    func write<Value: Sendable>(
        _ job: ImportJob, progress: JobProgress? = nil,
        _ body: @escaping @Sendable (Connection) throws -> Value
    ) async throws -> Value {
        try Task.checkCancellation()
        let value = try await database.writeInBackground { db in
            try ImportTable(db: db).check(job)
            if let progress { try ImportTable(db: db).setProgress(progress, of: job.id) }
            return try body(db)
        }
        if progress != nil, isAnnouncementDue() { announce(job) }
        return value
    }

    /// The same for a part that changes the marks of an account's user.
    @discardableResult
    func write<Value: Sendable>(
        _ job: ImportJob, for account: AssignedAccount, progress: JobProgress? = nil,
        _ body: @escaping @Sendable (ImportWriter, LibraryReader) throws -> Value
    ) async throws -> Value {
        try await write(job, progress: progress) { db in
            try AccountTable(db: db).check(account)
            let library = try self.library(for: account.user, in: db)
            return try body(ImportWriter(LibraryEditor(library: library), import: account.number), library)
        }
    }

    /// The last part of a job, after which all of it is on disk.
    func finish(_ job: ImportJob, _ body: @escaping @Sendable (Connection) throws -> Void) async throws {
        try await database.write { db in
            try ImportTable(db: db).check(job)
            try body(db)
        }
        announce(job)
    }

    func announce(_ job: ImportJob) {
        events.publish(ServerEvent(.importsChanged), to: .user(job.importer))
    }

    /// Has a user's apps read again all that an import can change.
    func announceMarks(of user: UserID) {
        let kinds: [ServerEvent.Kind] = [
            .playsChanged, .marksChanged, .playlistsChanged, .resumePointsChanged, .stationsChanged,
            .libraryChanged,
        ]
        for kind in kinds { events.publish(ServerEvent(kind), to: .user(user)) }
    }

    /// Where an episode's files wait until the import is confirmed.
    func episodeFiles(of id: ImportID, account: Int64, place: Int) -> (audio: FilePath, cover: FilePath) {
        let folder = episodeFolder(of: id)
        return (folder / "\(account)-\(place).mp3", folder / "\(account)-\(place).jpg")
    }

    func episodeFolder(of id: ImportID) -> FilePath {
        dataFolder / "cache/import-episodes" / FilePath(id.rawValue)
    }

    func library(for user: UserID, in db: Connection) throws -> LibraryReader {
        try MusicLibrary.everything(in: db, ofDataFolder: dataFolder).reader(
            for: Viewer(Self.member(user, in: db)))
    }

    private static func member(_ user: UserID, in db: Connection) throws -> Member {
        try HouseholdMembers.all(in: db).first { $0.user.id == user }.orThrow(APIError(.userNotFound))
    }

    private func isAnnouncementDue() -> Bool {
        nextAnnouncement.withLock { next in
            guard next <= .now else { return false }
            next = .now + Self.announcementInterval
            return true
        }
    }
}
