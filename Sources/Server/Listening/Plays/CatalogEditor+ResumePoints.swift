import Database
import EarshotAPI
import EarshotModel
import Library
import Storage

extension CatalogEditor {
    /// The length that a feed gives is often too short, so it is no bound.
    static let longestEpisode: Milliseconds = 7 * 24 * 60 * 60 * 1000

    /// A report that has waited in a tunnel does not replace a later one. One about a deleted item is left out.
    func record(_ point: ResumePoint) throws {
        guard point.position >= 0 else { throw APIError(.badRequest, "A position must be 0 or more.") }
        // A device whose clock is ahead must not keep others from reporting.
        try db.execute(
            """
            INSERT INTO resume_point (user_id, item, position, is_heard, changed_at)
            SELECT user_id, id, min(\(point.position), duration), \(point.isHeard),
                max(min(\(point.changedAt), \(SQL.now)), 0)
            FROM (
                SELECT user_id, id, duration FROM episode UNION ALL
                SELECT user_id, id, \(Self.longestEpisode) FROM outside_item WHERE kind = \(OutsideItem.Kind.episode))
            WHERE id = \(point.item) AND user_id = \(userID)
            ON CONFLICT DO UPDATE SET
                position = excluded.position, is_heard = excluded.is_heard, changed_at = excluded.changed_at
            WHERE excluded.changed_at >= changed_at
            """)
    }

    /// Changes a part of an episode's resume point, as of now. Anything but the listener's episode is left out.
    public func report(on episode: ItemID, position: Milliseconds? = nil, isHeard: Bool? = nil) throws {
        let old = try db.first(
            "SELECT position, is_heard FROM resume_point WHERE user_id = \(userID) AND item = \(episode)"
        ) { try (position: $0["position"] as Milliseconds, isHeard: $0["is_heard"] as Bool) }
        try record(
            ResumePoint(
                item: episode, position: position ?? old?.position ?? 0,
                isHeard: isHeard ?? old?.isHeard ?? false, changedAt: library.now()))
    }
}
