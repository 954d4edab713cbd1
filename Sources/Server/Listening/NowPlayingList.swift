import EarshotModel
import Library
import Synchronization

/// Remembers what each listener's apps have said that they are playing. Nothing is stored.
public final class NowPlayingList: Sendable {
    /// One of a listener's apps, and what it plays.
    public struct Player: Sendable {
        /// Tells it from the listener's others. Earshot's own app has 0.
        public let number: Int
        /// `nil` for Earshot's own.
        public let app: AppName?
        public let item: ItemID
        /// The time since it said so.
        public let age: Milliseconds
        /// If the app reports its position.
        public var playback: PlaybackReport?
    }

    private struct Report {
        let number: Int
        let app: AppName
        let item: Item
        let playback: PlaybackReport?
        let madeAt = ContinuousClock.now

        /// For how long it holds.
        var life: Milliseconds {
            guard let playback else { return (item.duration ?? 0) + grace }
            return switch playback.state {
            case .stopped: 0
            case .starting, .paused: pauseLimit
            case .playing:
                Milliseconds(
                    Double(max((item.duration ?? 0) - playback.position, 0)) / max(playback.rate, 0.1))
                    + grace
            }
        }
    }

    private static let appLimit = 20
    /// How long a player still counts after it should have been heard from again.
    private static let grace: Milliseconds = 60_000
    private static let pauseLimit: Milliseconds = 30 * 60_000

    /// The latest first.
    private let reports = Mutex<[UserID: [Report]]>([:])

    /// Returns false if the app has only repeated itself.
    @discardableResult
    public func note(_ item: Item, playback: PlaybackReport? = nil, in app: AppName, for user: UserID) -> Bool
    {
        reports.withLock { reports in
            let known = reports[user] ?? []
            let last = known.first { $0.app == app }
            let number = last?.number ?? (known.map(\.number).max() ?? 0) + 1
            let others = known.filter { $0.app != app }.prefix(Self.appLimit - 1)
            reports[user] = [Report(number: number, app: app, item: item, playback: playback)] + others
            guard let last, last.item.id == item.id else { return true }
            let hasStoppedTwice = last.playback?.state == .stopped && playback?.state == .stopped
            return last.playback != playback && !hasStoppedTwice
        }
    }

    /// So that its next report is no repetition.
    func forget(_ app: AppName, of user: UserID) {
        reports.withLock { $0[user]?.removeAll { $0.app == app } }
    }

    /// The viewer's own. Earshot's app says where it is by saving its queue.
    public func players(seenBy library: LibraryReader) throws -> [Player] {
        let apps = reports.withLock { $0[library.viewer.user.id] ?? [] }.compactMap { report -> Player? in
            let age = Milliseconds(report.madeAt.duration(to: .now) / .milliseconds(1))
            guard age < report.life else { return nil }
            return Player(
                number: report.number, app: report.app, item: report.item.id, age: age,
                playback: report.playback?.advanced(by: age, in: report.item))
        }
        guard let saved = try library.queue.savedQueue(), AppName(of: saved.device) == nil else {
            return apps
        }
        let age = max(try library.db.now() - saved.changedAt, 0)
        guard age < Self.grace,
            let current = try library.queue.savedSlots().first(where: { $0.id == saved.place.current })
        else { return apps }
        return [Player(number: 0, app: nil, item: current.item, age: age)] + apps
    }
}
