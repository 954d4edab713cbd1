import EarshotAPI
import EarshotModel
import Notifications
import Podcasts
import Synchronization
import SystemSupport

/// Works through the drafts that wait, a few at a time, and tells their listeners how it goes.
actor DraftScheduler {
    /// With two, a slow model does not hold up everything else.
    private static let concurrentLimit = 2
    private static let retryInterval = Duration.seconds(10)

    private let studio: Studio.Dependencies
    private let wakeSignal = WakeSignal()
    private var running: [ItemID: Task<Void, Never>] = [:]
    nonisolated let progress: DraftProgressTracker

    init(in studio: Studio.Dependencies) {
        self.studio = studio
        progress = DraftProgressTracker(events: studio.events)
    }

    /// Says that a draft may be waiting.
    nonisolated func wake() {
        wakeSignal.send()
    }

    /// Ends the work on a draft whose stored state no longer asks for it.
    func stop(_ draft: ItemID) {
        running[draft]?.cancel()
    }

    /// Until the task is cancelled. What is interrupted then goes on at the next start.
    func run() async {
        wake()
        while await wakeSignal.wait() {
            do {
                try await startWaitingDrafts()
            } catch {
                studio.log.error("cannot start on an episode: \(error). Trying again shortly.")
                _ = await Result(awaiting: { try await Task.sleep(for: Self.retryInterval) })
                wake()
            }
        }
        for task in running.values { task.cancel() }
        for task in running.values { await task.value }
    }

    private func startWaitingDrafts() async throws {
        while running.count < Self.concurrentLimit, !Task.isCancelled,
            let (draftRecord, user) = try await studio.database.write({ [busy = Array(running.keys)] in
                try DraftTable(db: $0).claim(except: busy)
            })
        {
            let id = draftRecord.draft.status.id
            studio.announceDrafts(of: user)
            running[id] = Task {
                let status = await work(on: draftRecord, for: user)
                running[id] = nil
                progress.remove(id)
                studio.announceDrafts(of: user)
                wake()
                if let status { await notify(user, of: status) }
            }
        }
    }

    /// Returns where it came to rest, or `nil` if it was stopped.
    @concurrent
    private nonisolated func work(on claimed: DraftRecord, for user: UserID) async -> DraftStatus? {
        let id = claimed.draft.status.id
        var pipeline: EpisodePipeline?
        do {
            let (input, material) = try await studio.database.read { db in
                try DraftTable(db: db).expectWorking(on: id)
                return try DraftTable(db: db).inputs(of: id)
            }
            pipeline = EpisodePipeline(
                claimed, of: input, material: material, in: studio.localTools,
                with: try await studio.services()
            ) {
                self.progress.show($0, $1, for: id, to: user)
            }
            let rendered = try await pipeline?.run { [studio] draftRecord, material in
                try await studio.database.write {
                    try DraftTable(db: $0).saveWork(draftRecord, material: material)
                }
                if material != nil { try await studio.uploads.remove(usedBy: input) }
            }
            return try await finish(pipeline?.draftRecord ?? claimed, with: rendered, for: user)
        } catch {
            guard !(error is CancellationError), !Task.isCancelled else { return nil }
            return await fail(pipeline?.draftRecord ?? claimed, with: error, for: user)
        }
    }

    private nonisolated func finish(
        _ worked: DraftRecord, with rendered: RenderedEpisode?, for user: UserID
    ) async throws -> DraftStatus {
        guard let rendered else {
            try await studio.database.write { try DraftTable(db: $0).saveWork(worked) }
            return worked.draft.status
        }
        defer { withExtendedLifetime(rendered) {} }
        var draftRecord = worked
        draftRecord.publish(lasting: rendered.episode.duration)
        try await studio.podcasts.publish(rendered.episode, for: user) { [draftRecord] in
            try DraftTable(db: $0).saveWork(draftRecord)
        }
        return draftRecord.draft.status
    }

    private nonisolated func fail(
        _ worked: DraftRecord, with error: any Error, for user: UserID
    ) async -> DraftStatus? {
        var draftRecord = worked
        let trouble =
            error as? Trouble
            ?? Trouble(
                .fault, cause: FailureCause(of: error), detail: (error as? APIError)?.message ?? "\(error)")
        if trouble.kind == .fault { studio.log.error("an episode failed: \(error)") }
        draftRecord.halt(with: trouble)
        do {
            try await studio.database.write { [draftRecord] db in
                try DraftTable(db: db).saveWork(draftRecord)
                try CreditLedger(db: db, user: user).giveBack(for: draftRecord)
            }
            return draftRecord.draft.status
        } catch is CancellationError {
            return nil
        } catch {
            // It is still marked as being worked on, and so will be tried again, but not at once.
            studio.log.error("cannot record that an episode failed: \(error)")
            _ = await Result(awaiting: { try await Task.sleep(for: Self.retryInterval) })
            return nil
        }
    }

    private func notify(_ user: UserID, of status: DraftStatus) async {
        let topic: PushTopic = status.state == .ready ? .ready : status.state == .failed ? .failed : .review
        do {
            let unheard = try await studio.podcasts.unheardCount(of: user)
            await studio.notifier.send(
                PushNotice(topic, about: status.id, titled: status.title, unheardCount: unheard), to: user)
        } catch {
            studio.log.warning("cannot count the unheard episodes for a notification: \(error)")
        }
    }
}
