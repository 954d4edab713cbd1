import EarshotAPI
import EarshotModel
import Library
import Podcasts
import Radio

/// Takes back all that an import has added, and then removes it.
///
/// A later import may have left something out because this one had brought it. So the same users' other imports are
/// applied again, which adds only what is missing.
struct ImportUndoer: Sendable {
    private static let itemsAtOnce = 5000

    let store: ImportStore
    let podcasts: Podcasts
    let job: ImportJob

    func run() async throws {
        for account in try await store.database.read({ try AccountTable(db: $0).assigned(in: job.id) }) {
            try await store.database.writingMuch { try await undo(account) }
        }
        try await store.removeContents(of: job)
        try await store.finish(job) { try ImportTable(db: $0).remove(job.id) }
    }

    private func undo(_ account: AssignedAccount) async throws {
        guard try await store.database.read({ try ImportTable(db: $0).isConfirmed(job.id) }) else { return }
        let episodes = try await store.write(job) { db in
            try ExtraTable(db: db).handOver(from: account)
            return try ExtraTable(db: db).added(SourceEpisode.self, by: account.number)
        }
        while try await store.write(job, for: account, { writer, _ in try writer.undoSome() }) > 0 {}
        while try await store.write(job, for: account, { writer, _ in try writer.recountTotals() }) {}
        for episode in episodes { try await podcasts.remove(episode, of: account.user) { _ in } }
        try await store.write(job) { db in
            let favourites = FavouriteStationTable(db: db, user: account.user)
            for station in try ExtraTable(db: db).added(SourceStation.self, by: account.number) {
                try favourites.remove(station)
            }
        }
        while try await store.write(
            job, { try ItemTable(db: $0).reopenSome(for: account.user, limit: Self.itemsAtOnce) }) > 0
        {}
        store.announceMarks(of: account.user)
    }
}
