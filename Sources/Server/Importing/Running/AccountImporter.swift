import EarshotAPI
import EarshotModel
import Library
import Podcasts
import SystemSupport

/// Gives a user what is matched in one account and not yet applied.
///
/// An item counts as applied only once its plays and its marks are stored. Work that is cut short is planned again, and
/// then finds what it has stored among what is known.
struct AccountImporter: Sendable {
    private static let playsAtOnce = 5000
    private static let targetsAtOnce = 2000

    let store: ImportStore
    let podcasts: Podcasts
    let job: ImportJob
    let account: AssignedAccount

    /// Returns whether there was anything to do.
    func run() async throws -> Bool {
        let (hasItems, hasExtras) = try await store.database.read { db in
            try (
                ItemTable(db: db).hasUnapplied(in: account.number),
                ExtraTable(db: db).hasUnapplied(in: account.number)
            )
        }
        // Totals may be left over from an attempt that was cut short.
        if hasItems || job.state == .importing {
            try await store.database.writingMuch {
                try await importItems()
                while try await store.write(job, for: account, { writer, _ in try writer.recountTotals() }) {}
            }
        }
        if hasExtras { try await importExtras() }
        return hasItems || hasExtras
    }

    private func importItems() async throws {
        let mayEdit = try await store.member(job.importer).rights.mayEdit
        let (items, plays, streamed, targets) = try await store.read(for: account.user) { library in
            var items = try ItemTable(db: library.db).unapplied(in: account.number).current(in: library)
            // That right may have ended since the import was read.
            for place in items.indices where !mayEdit { items[place].marks.addedAt = nil }
            let plan = try PlayPlan(items, in: library)
            return (
                items, plan.batches(of: Self.playsAtOnce, items: items), plan.streamed,
                MarkPlan.targets(of: items)
            )
        }
        var progress = JobProgress(total: plays.joined().count + targets.count)
        for batch in plays {
            progress.done += batch.count
            try await write(progress) { writer, _ in
                try writer.addPlays(
                    batch.map {
                        (items[$0.item].targets[0], $0.time, !items[$0.item].marks.isStreamed)
                    })
                var changes = ImportChanges()
                changes.plays = batch.count
                return changes
            }
        }
        for batch in streamed.batches(of: Self.playsAtOnce) {
            try await write { writer, _ in
                var changes = ImportChanges()
                changes.streamedScrobbles = try writer.markAsStreamed(batch)
                return changes
            }
        }
        for batch in targets.batches(of: Self.targetsAtOnce) {
            progress.done += batch.count
            try await write(progress) { writer, library in
                let plan = try MarkPlan(batch, savedAt: account.savedAt, in: library)
                let items = batch.flatMap(\.items)
                try plan.write(with: writer)
                try writer.outdateTotals(of: items.filter { !$0.marks.plays.isEmpty }.map(\.targets[0]))
                try writer.attach(items.map { ($0.targets[0], $0.place) })
                try ItemTable(db: library.db).markApplied(items.map(\.place), in: account.number)
                return plan.changes
            }
        }
    }

    /// `body` returns what it has changed, which is counted in the same transaction.
    func write(
        _ progress: JobProgress? = nil,
        _ body: @escaping @Sendable (ImportWriter, LibraryReader) throws -> ImportChanges
    ) async throws {
        try await store.write(job, for: account, progress: progress) { writer, library in
            try AccountTable(db: library.db).addChanges(body(writer, library), to: account.number)
        }
    }
}
