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
    }

    private struct Report {
        let number: Int
        let app: AppName
        let item: Item
        let madeAt = ContinuousClock.now
    }

    private static let appLimit = 20
    /// How long a player still counts after it should have been heard from again.
    private static let grace: Milliseconds = 60_000

    /// The latest first.
    private let reports = Mutex<[UserID: [Report]]>([:])

    public func note(_ item: Item, in app: AppName, for user: UserID) {
        reports.withLock { reports in
            let known = reports[user] ?? []
            let number = known.first { $0.app == app }?.number ?? (known.map(\.number).max() ?? 0) + 1
            let others = known.filter { $0.app != app }.prefix(Self.appLimit - 1)
            reports[user] = [Report(number: number, app: app, item: item)] + others
        }
    }

    /// The viewer's own. Earshot's app says where it is by saving its queue.
    public func players(seenBy library: LibraryReader) throws -> [Player] {
        let apps = reports.withLock { $0[library.viewer.user.id] ?? [] }.compactMap { report -> Player? in
            let age = Milliseconds(report.madeAt.duration(to: .now) / .milliseconds(1))
            guard age - Self.grace < report.item.duration ?? 0 else { return nil }
            return Player(number: report.number, app: report.app, item: report.item.id, age: age)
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
