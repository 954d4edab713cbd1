import Database
import EarshotAPI
import EarshotModel

extension LibraryReader {
    /// By the viewer, in the last 30 days.
    public var tracksMostPlayedLately: Selection {
        Selection(
            joining: """
                JOIN (
                    SELECT item, count(*) AS count, max(played_at) AS last FROM play INDEXED BY play_by_user
                    WHERE user_id = \(viewer.user.id) AND played_at > unixepoch('now', '-30 days') * 1000 GROUP BY item
                ) AS played ON played.item = track.id
                """,
            orderBy: "played.count DESC, played.last DESC, track.number")
    }
}
