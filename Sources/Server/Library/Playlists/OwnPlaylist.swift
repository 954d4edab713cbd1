import Database
import EarshotAPI
import EarshotModel
import ServerCore
import Text

/// A listener's playlist, within a write transaction.
public struct OwnPlaylist {
    let editor: LibraryEditor
    let id: PlaylistID
    let number: Int64

    private var db: Connection { editor.db }
    var entries: RowOrder { RowOrder(db: db, table: "playlist_entry", scope: "playlist = \(number)") }

    static func checked(name: String) throws -> String {
        let name = name.tidied
        guard (1...Playlist.nameLengthLimit).contains(name.unicodeScalars.count) else {
            throw APIError(.playlistNameLength(limit: Playlist.nameLengthLimit))
        }
        return name
    }

    /// A name that has waited in a tunnel does not replace one that was given after it.
    public func rename(to name: String, at time: ChangeTime) throws {
        try checkIsNotFavourites()
        try set("name = \(Self.checked(name: name))", unlessLater: "named_at", than: time)
        try db.logChange(to: .playlists)
    }

    /// `changedAt` is the column that has the time of the last such change.
    func set(_ assignment: SQL, unlessLater changedAt: SQL, than time: ChangeTime) throws {
        try db.execute(
            """
            UPDATE playlist SET \(assignment), \(changedAt) = \(time.recorded)
            WHERE number = \(number) AND \(time.isNotBefore(changedAt))
            """)
        try noteChange()
    }

    public func move(before next: PlaylistID?) throws {
        try checkIsNotFavourites()
        try editor.playlistOrder.move(id, before: next)
    }

    public func setDeleted(_ isDeleted: Bool) throws {
        try checkIsNotFavourites()
        if !isDeleted { try editor.checkRoomForPlaylist() }
        try db.execute(
            "UPDATE playlist SET deleted_at = iif(\(isDeleted), unixepoch() * 1000, NULL) WHERE number = \(number)"
        )
        try db.logChange(to: .playlists)
    }

    /// Leaves out an item that the listener cannot see. One that is only missing waits for its return.
    public func add(_ slots: [Slot], before next: EntryID?) throws {
        try checkHasEntries()
        for slot in slots { try slot.id.check(as: "an entry") }
        guard try entries.count() + slots.count <= Entry.countLimit else { throw APIError.playlistIsFull }
        try insert(slots, at: entries.makeRoom(for: slots.count, before: next))
    }

    /// The places must be free.
    func insert(_ slots: some Sequence<Slot>, at places: [Int]) throws {
        for (place, slot) in zip(places, slots) {
            try db.execute(
                """
                INSERT OR IGNORE INTO playlist_entry (playlist, id, place, item)
                SELECT \(number), iif(\(id == .favourites), song.id, \(slot.id)), \(place), song.id
                FROM \(editor.song(slot.item))
                """)
        }
        try noteChange()
    }

    public func setComment(_ comment: String, at time: ChangeTime) throws {
        try set("comment = \(comment.checkedAsComment())", unlessLater: "described_at", than: time)
    }

    func setCover(_ cover: ArtworkID?) throws {
        try db.execute("UPDATE playlist SET cover = \(cover) WHERE number = \(number)")
        try noteChange()
    }

    public func move(_ entry: EntryID, before next: EntryID?) throws {
        try entries.move(entry, before: next)
        try noteChange()
    }

    public func remove(_ ids: [EntryID]) throws {
        // An entry of Favourites has its item's id, which changes when tracks merge.
        let removed: [ItemID] = try db.all(
            """
            DELETE FROM playlist_entry WHERE playlist = \(number) AND id IN (
                SELECT coalesce(successor, value) FROM \(each: ids.map(\.rawValue)) LEFT JOIN alias ON alias.id = value)
            RETURNING id
            """
        ) { try $0["id"] }
        if id == .favourites { try editor.noteRemoval(of: .star, from: removed) }
        try noteChange()
    }

    private func checkIsNotFavourites() throws {
        guard id != .favourites else { throw APIError(.favouritesFixed) }
    }

    func noteChange() throws {
        try db.execute("UPDATE playlist SET changed_at = unixepoch() * 1000 WHERE number = \(number)")
    }
}

extension APIError {
    /// The same for another user's playlist as for none, so that nobody learns which ids exist.
    static let playlistUnavailable = APIError(.playlistUnavailable)
    static let playlistIsFull = APIError(.playlistFull(limit: Entry.countLimit))
}
