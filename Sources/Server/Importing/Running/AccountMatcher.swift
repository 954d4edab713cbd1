import EarshotAPI
import Library
import SystemSupport

/// Matches one account's items with the music that its user may hear.
struct AccountMatcher: Sendable {
    private static let matchesAtOnce = 6000

    let store: ImportStore
    let job: ImportJob
    let account: AssignedAccount

    /// Matches everything, and stores what importing would change.
    func makePreview() async throws {
        try await match(onlyOpen: false)
        let changes = try await store.read(for: account.user) { library in
            try library.preview(
                ItemTable(db: library.db).unapplied(in: account.number),
                AccountExtras(of: account.number, in: ExtraTable(db: library.db)), savedAt: account.savedAt)
        }
        try await store.write(job, for: account) {
            try AccountTable(db: $1.db).setChanges(changes, of: account.number)
        }
    }

    /// Tries again what is doubtful or waiting, if the library has changed. Returns whether that changed anything.
    func matchArrivals() async throws -> Bool {
        let isDue = try await store.read(for: account.user) { library in
            try library.settledVersion().map { $0 != account.libraryVersion } == true
                && ItemTable(db: library.db).hasOpenItems(in: account.number)
        }
        return isDue ? try await match(onlyOpen: true) : false
    }

    @discardableResult
    private func match(onlyOpen: Bool) async throws -> Bool {
        let (changed, version) = try await store.read(for: account.user) { library in
            let questions = try ItemTable(db: library.db).questions(in: account.number, onlyOpen: onlyOpen)
            let changed = zip(questions, try library.answers(to: questions)).filter { $0.former != $1 }
            return (changed.map { (place: $0.place, match: $1) }, try library.settledVersion())
        }
        for batch in changed.batches(of: Self.matchesAtOnce) {
            try await store.write(job, for: account) {
                try ItemTable(db: $1.db).store(batch, in: account.number)
            }
        }
        try await store.write(job, for: account) {
            try AccountTable(db: $1.db).setLibraryVersion(version, of: account.number)
        }
        return !changed.isEmpty
    }
}
