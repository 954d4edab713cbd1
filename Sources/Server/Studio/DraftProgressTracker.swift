import EarshotAPI
import EarshotModel
import ServerCore
import Synchronization

/// How far the drafts that are being worked on are. It changes too often to be stored, and is not worth keeping.
final class DraftProgressTracker: Sendable {
    private struct Entry {
        var stage: DraftStatus.Stage
        var progress: JobProgress
        var announcedAt: ContinuousClock.Instant
    }

    private static let announcementInterval = Duration.milliseconds(400)

    private let events: EventHub
    private let entries = Mutex<[ItemID: Entry]>([:])

    init(events: EventHub) {
        self.events = events
    }

    /// A new stage, and each section written, is always announced, since the next report may be minutes away.
    func show(_ stage: DraftStatus.Stage, _ progress: JobProgress, for draft: ItemID, to user: UserID) {
        let isNews = entries.withLock { entries in
            let last = entries[draft].flatMap {
                $0.stage == stage && stage != .writing ? $0.announcedAt : nil
            }
            let recent = last.flatMap { $0.duration(to: .now) < Self.announcementInterval ? $0 : nil }
            entries[draft] = Entry(stage: stage, progress: progress, announcedAt: recent ?? .now)
            return recent == nil
        }
        if isNews { events.publish(ServerEvent(.draftsChanged), to: .user(user)) }
    }

    func remove(_ draft: ItemID) {
        entries.withLock { $0[draft] = nil }
    }

    func updating(_ stored: DraftStatus) -> DraftStatus {
        guard stored.state == .working, let entry = entries.withLock({ $0[stored.id] }) else { return stored }
        var status = stored
        status.stage = entry.stage
        status.progress = entry.progress
        return status
    }
}
