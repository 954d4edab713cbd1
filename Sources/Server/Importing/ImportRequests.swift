import Database
import EarshotAPI
import EarshotModel
import Library
import ServerCore
import SystemSupport

/// What a listener can ask about their imports, and decide. It only records a decision, for an `ImportRunner` to carry
/// out, and so works in any process.
public struct ImportRequests: Sendable {
    /// Longer than SQLite sleeps between two tries for the lock, when it has waited for one short transaction.
    private static let pauseForServer = Duration.milliseconds(25)

    let store: ImportStore
    private let wakeRunner: @Sendable () throws -> Void

    /// For a process that does not serve. A server that runs meanwhile notices each decision at once.
    public init(database: Database, dataFolder: FilePath) {
        let signal = Self.signalFile(in: dataFolder)
        self.init(store: ImportStore(database: database, dataFolder: dataFolder, events: EventHub())) {
            try signal.parent.createFolder()
            try signal.write([])
        }
    }

    init(store: ImportStore, wakeRunner: @escaping @Sendable () throws -> Void) {
        self.store = store
        self.wakeRunner = wakeRunner
    }

    /// It is there while a server has yet to notice another process's decision.
    static func signalFile(in dataFolder: FilePath) -> FilePath {
        dataFolder / "cache/imports-changed"
    }

    /// Stores what this process has read, all of it for one user.
    public func add(_ read: ReadImport, named name: String, for user: UserID) async throws -> ImportID {
        let id = try await store.database.write { try ImportTable(db: $0).add(named: name, by: user) }
        let job = ImportJob(id: id, importer: user, state: .reading)
        do {
            try await store.save(
                read, for: read.accounts.map { _ in user }, as: job, pause: Self.pauseForServer)
        } catch {
            try await undo(id, of: user)
            throw error is ImportTable.Superseded ? APIError(.importInterrupted) : error
        }
        try wakeRunner()
        return id
    }

    public func all(of user: UserID) async throws -> [Import] {
        try await store.database.read { try ImportTable(db: $0).imports(of: user) }
    }

    public func status(of id: ImportID, of user: UserID) async throws -> Import {
        try await store.database.read { try ImportTable(db: $0).find(id, of: user) }
    }

    /// Quicker than `status`, which counts the items.
    public func progress(of id: ImportID) async throws -> (count: JobProgress, isUnderWay: Bool) {
        try await store.database.read { try ImportTable(db: $0).progress(of: id) }
    }

    public func assign(
        _ assignment: ImportAssignment, in id: ImportID, by importer: User
    ) async throws -> Import {
        guard importer.isOwner || assignment.user ?? importer.id == importer.id else {
            throw APIError(.ownerOnly)
        }
        if let user = assignment.user { _ = try await store.member(user) }
        return try await change(id, of: importer.id, from: [.matching, .ready]) { db, _ in
            guard try AccountTable(db: db).assign(assignment, in: id) else { throw APIError(.importChanged) }
            try ImportTable(db: db).setState(.matching, of: id)
        }
    }

    public func confirm(_ id: ImportID, of user: UserID) async throws -> Import {
        try await change(id, of: user, from: [.ready, .importing, .done]) { db, current in
            guard current.state == .ready else { return }
            let assigned = current.accounts.filter { $0.user != nil }
            guard !assigned.isEmpty else { throw APIError(.importUserNeeded) }
            for account in assigned {
                var changes = ImportChanges()
                changes.known = account.changes.known
                try AccountTable(db: db).setChanges(changes, of: account.number)
            }
            try ImportTable(db: db).confirm(id)
        }
    }

    public func undo(_ id: ImportID, of user: UserID) async throws {
        try await change(id, of: user, from: Import.State.allCases) { db, _ in
            try ImportTable(db: db).setState(.undoing, of: id)
        }
    }

    public func review(_ review: ImportReview, in id: ImportID, of user: UserID) async throws -> Import {
        guard review.decisions.count <= ImportReview.decisionLimit else {
            throw APIError(
                .badRequest,
                "A review can have at most \(ImportReview.decisionLimit) decisions. Send it in parts.")
        }
        return try await change(id, of: user, from: [.importing, .done]) { db, _ in
            for decision in review.decisions { try ItemTable(db: db).record(decision, in: id) }
        }
    }

    public func doubtfulItems(
        in id: ImportID, _ page: PageRequest, of user: UserID
    ) async throws -> Page<UnmatchedItem> {
        try await store.read(for: user) { try $0.unmatchedItems(.doubtful, in: id, page) }
    }

    public func waitingItems(
        in id: ImportID, _ page: PageRequest, of user: UserID
    ) async throws -> Page<UnmatchedItem> {
        try await store.read(for: user) { try $0.unmatchedItems(.waiting, in: id, page) }
    }

    @discardableResult
    private func change(
        _ id: ImportID, of user: UserID, from states: [Import.State],
        _ body: @escaping @Sendable (Connection, Import) throws -> Void
    ) async throws -> Import {
        let changed = try await store.database.write { db in
            let current = try ImportTable(db: db).find(id, of: user)
            guard states.contains(current.state) else { throw APIError(.importChanged) }
            try body(db, current)
            return try ImportTable(db: db).find(id, of: user)
        }
        store.announce(ImportJob(id: id, importer: user, state: changed.state))
        try wakeRunner()
        return changed
    }
}
