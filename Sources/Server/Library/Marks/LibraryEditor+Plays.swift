import EarshotModel

extension LibraryEditor {
    /// Leaves out a play that is already known, and one whose item is not.
    ///
    /// `time` is when the play counted, unless it `isTimedByApp`: Subsonic apps give its start.
    public func recordPlay(
        _ id: OperationID, of item: ItemID, at time: Timestamp, isTimedByApp: Bool = false
    ) throws {
        // A device's clock may be wrong, and nothing is played in the future.
        try db.execute(
            """
            INSERT OR IGNORE INTO play (user_id, id, item, played_at, is_timed_by_app)
            SELECT \(userID), \(id), song.id, max(min(\(time), unixepoch() * 1000 + 1000), 0), \(isTimedByApp)
            FROM \(song(item))
            """)
    }
}
