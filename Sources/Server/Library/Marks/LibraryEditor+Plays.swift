import EarshotModel

extension LibraryEditor {
    /// Leaves out a play that is already known, and one whose item is not.
    public func recordPlay(_ id: OperationID, of item: ItemID, at time: Timestamp) throws {
        // A device's clock may be wrong, and nothing is played in the future.
        try db.execute(
            """
            INSERT OR IGNORE INTO play (user_id, id, item, played_at)
            SELECT \(userID), \(id), song.id, max(min(\(time), unixepoch() * 1000 + 1000), 0) FROM \(song(item))
            """)
    }
}
