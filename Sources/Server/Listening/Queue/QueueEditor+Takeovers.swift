import Database
import EarshotModel
import Library
import ServerCore

extension QueueEditor {
    /// How many of a listener's devices can be waiting to learn that they should pause.
    private static let takeoverLimit = 20

    /// It is stored because the other device may be offline, or have no event stream.
    func record(_ takeover: Takeover) throws {
        try db.execute(
            """
            INSERT INTO playback_takeover VALUES (\(user), \(takeover.device), \(SQL.now) - \(takeover.age))
            ON CONFLICT DO UPDATE SET taken_at = max(taken_at, excluded.taken_at)
            """)
        try db.execute(
            """
            DELETE FROM playback_takeover WHERE user_id = \(user) AND device IN (
                SELECT device FROM playback_takeover WHERE user_id = \(user)
                ORDER BY taken_at DESC LIMIT -1 OFFSET \(Self.takeoverLimit))
            """)
    }

    /// Whether the device is playing, and another has taken over since the listener started it.
    func isTakenOver(_ update: QueueUpdate) throws -> Bool {
        guard let playingFor = update.playingFor else { return false }
        return try db.exists(
            """
            playback_takeover WHERE user_id = \(user) AND device = \(update.device)
            AND taken_at > \(SQL.now) - \(playingFor)
            """)
    }
}
