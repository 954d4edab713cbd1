import Database
import EarshotAPI
import EarshotModel
import Items
import ServerCore

/// How far one listener has got in each episode, their own or a subscription's.
public struct ResumePointTable {
    /// The length that a feed gives is often too short, so it is no bound.
    public static let longestEpisode: Milliseconds = 7 * 24 * 60 * 60 * 1000

    private let db: Connection
    private let user: UserID

    public init(db: Connection, user: UserID) {
        self.db = db
        self.user = user
    }

    /// The latest first.
    public func all() throws -> [ResumePoint] {
        try db.all("SELECT * FROM resume_point WHERE user_id = \(user) ORDER BY changed_at DESC") {
            try ResumePoint(
                item: $0["item"], position: $0["position"], isHeard: $0["is_heard"],
                changedAt: $0["changed_at"])
        }
    }

    /// A report that has waited in a tunnel does not replace a later one. One about a deleted item is left out.
    public func record(_ point: ResumePoint) throws {
        guard point.position >= 0 else { throw APIError(.badRequest, "A position must be 0 or more.") }
        // A device whose clock is ahead must not keep others from reporting.
        try db.execute(
            """
            INSERT INTO resume_point (user_id, item, position, is_heard, changed_at)
            SELECT user_id, id, min(\(point.position), duration), \(point.isHeard),
                max(min(\(point.changedAt), \(SQL.now)), 0)
            FROM (
                SELECT user_id, id, duration FROM episode UNION ALL
                SELECT user_id, id, \(Self.longestEpisode) FROM outside_item_view WHERE kind = \(OutsideItem.Kind.episode))
            WHERE id = \(point.item) AND user_id = \(user)
            ON CONFLICT DO UPDATE SET
                position = excluded.position, is_heard = excluded.is_heard, changed_at = excluded.changed_at,
                has_unconfirmed_scrobble = 0
            WHERE excluded.changed_at >= changed_at
            """)
    }

    /// Takes a position from an OpenSubsonic app. Anything but the listener's episode is left out.
    public func reportPosition(_ position: Milliseconds, in episode: ItemID) throws {
        guard var progress = try progress(in: episode) else { return }
        progress.move(to: position)
        try store(progress, in: episode, at: db.now())
    }

    /// Takes a scrobble from an OpenSubsonic app. Anything but the listener's episode is left out.
    public func recordScrobble(ofEpisode episode: ItemID) throws {
        guard var progress = try progress(in: episode) else { return }
        let wasHeard = progress.isHeard
        progress.scrobble()
        if progress.isHeard == wasHeard {
            // The time stays, so that a position that is still on its way is not taken for an older one.
            try markScrobble(of: progress, in: episode)
        } else {
            try store(progress, in: episode, at: db.now())
        }
    }

    private func progress(in episode: ItemID) throws -> EpisodeProgress? {
        try db.first(
            """
            SELECT duration, position, is_heard, has_unconfirmed_scrobble FROM (
                SELECT user_id, id, duration FROM episode UNION ALL
                SELECT user_id, id, duration FROM outside_item_view WHERE kind = \(OutsideItem.Kind.episode)) AS spoken
            LEFT JOIN resume_point ON resume_point.user_id = spoken.user_id AND item = id
            WHERE id = \(episode) AND spoken.user_id = \(user)
            """
        ) { row in
            try EpisodeProgress(
                duration: row["duration"], position: (row["position"] as Milliseconds?) ?? 0,
                isHeard: (row["is_heard"] as Bool?) ?? false,
                hasUnconfirmedScrobble: (row["has_unconfirmed_scrobble"] as Bool?) ?? false)
        }
    }

    private func store(_ progress: EpisodeProgress, in episode: ItemID, at time: Timestamp) throws {
        try record(
            ResumePoint(
                item: episode, position: progress.position, isHeard: progress.isHeard, changedAt: time))
        try markScrobble(of: progress, in: episode)
    }

    private func markScrobble(of progress: EpisodeProgress, in episode: ItemID) throws {
        try db.execute(
            """
            UPDATE resume_point SET has_unconfirmed_scrobble = \(progress.hasUnconfirmedScrobble)
            WHERE user_id = \(user) AND item = \(episode)
            """)
    }
}
