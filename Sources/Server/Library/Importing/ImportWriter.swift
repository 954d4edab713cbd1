import Database
import EarshotAPI
import EarshotModel
import ServerCore
import SystemSupport

/// Stores the marks that one import brings for one listener, each under that import's number so that it can be undone.
///
/// The caller decides what is to be stored, from what it has matched among the listener's music.
public struct ImportWriter {
    /// A play count from another player.
    public struct PlayCount: Sendable {
        public let count: Int
        public let playedAt: Timestamp?
        /// It includes no later play.
        public let countedUntil: Timestamp
        /// Whether it includes plays in Earshot and on Spotify, as an Earshot's count does. Others include only scrobbles.
        public let hasAllPlays: Bool

        public init(count: Int, playedAt: Timestamp?, countedUntil: Timestamp, hasAllPlays: Bool) {
            self.count = count
            self.playedAt = playedAt
            self.countedUntil = countedUntil
            self.hasAllPlays = hasAllPlays
        }
    }

    private static let rowsAtOnce = 250

    let editor: LibraryEditor
    let number: Int64

    var db: Connection { editor.db }
    var user: UserID { editor.userID }

    public init(_ editor: LibraryEditor, import number: Int64) {
        self.editor = editor
        self.number = number
    }

    /// They are not sent to scrobbling services.
    public func addPlays(_ plays: [(item: String, time: Timestamp, isScrobble: Bool)]) throws {
        // Ids that only go up are quickest to index.
        let prefix = "\(try db.now()) \(OperationID.unique().rawValue.prefix(4)) "
        let rows: [[SQLValue]] = zip(100_000..., plays).map { place, play in
            [.integer(place), .text(play.item), .integer(play.time), play.isScrobble.sqlValue]
        }
        for batch in rows.batches(of: Self.rowsAtOnce) {
            try db.execute(
                """
                INSERT INTO play (user_id, id, item, played_at, import, is_scrobble)
                SELECT \(user), \(prefix) || column1, coalesce(successor, column2), column3, \(number), column4
                FROM \(rows: batch) LEFT JOIN alias ON alias.id = column2
                """)
        }
    }

    /// Notes that these scrobbles of the listener's were plays on Spotify. Returns how many there were.
    public func markAsStreamed(_ plays: [OperationID]) throws -> Int {
        let items: [String] = try db.all(
            """
            UPDATE play SET streamed_import = \(number)
            WHERE user_id = \(user) AND id IN (SELECT value FROM \(each: plays.map(\.rawValue))) RETURNING item
            """
        ) { try $0["item"] }
        try outdateTotals(of: items)
        return items.count
    }

    public func add(_ count: PlayCount, to item: String, place: Int, source: String) throws {
        try db.execute(
            """
            INSERT OR IGNORE INTO imported_count VALUES (
                \(number), \(place), \(user), \(item), \(source), \(count.count), \(count.playedAt), \(count.countedUntil),
                \(count.hasAllPlays))
            """)
    }

    /// Call it for the items of new plays and counts. Those are then added up by `recountTotals`.
    public func outdateTotals(of items: [String]) throws {
        try PlayTotals(db: db).outdate("SELECT value FROM \(each: items)")
    }

    /// Does a part of the work. Returns whether there was any.
    public func recountTotals() throws -> Bool {
        try PlayTotals(db: db).recountOutdated(albumLimit: 600)
    }

    /// After the favourites that the listener has.
    public func addFavourites(_ tracks: [(id: String, time: Timestamp)]) throws {
        guard !tracks.isEmpty else { return }
        let favourites = try editor.playlist(.favourites)
        let places = try favourites.entries.makeRoom(for: tracks.count, before: nil as EntryID?)
        for (place, track) in zip(places, tracks) {
            try db.execute(
                """
                INSERT OR IGNORE INTO playlist_entry (playlist, id, place, item, added_at, import)
                VALUES (\(favourites.number), \(track.id), \(place), \(track.id), \(track.time), \(number))
                """)
        }
        try favourites.noteChange()
    }

    /// For an album or an artist.
    public func star(_ subject: String, at time: Timestamp) throws {
        try mark(subject, .star, at: time, "starred_at = \(time)")
    }

    /// For a rating that `isUndated`, the time is that of its export.
    public func rate(_ subject: String, _ rating: Int, at time: Timestamp, isUndated: Bool) throws {
        try mark(subject, .rating, at: time, isUndated: isUndated, "rating = \(rating)")
    }

    public func setBookmark(
        in track: String, at position: Milliseconds, comment: String?, time: Timestamp
    ) throws {
        try db.execute(
            """
            INSERT OR REPLACE INTO bookmark (user_id, item, position, comment, created_at, changed_at, import)
            VALUES (\(user), \(track), \(position), \(comment), \(time), \(time), \(number))
            """)
    }

    /// For everyone, since the date belongs to the library.
    public func setDatesAdded(_ tracks: [(id: String, time: Timestamp)]) throws {
        guard !tracks.isEmpty else { return }
        for batch in tracks.batches(of: Self.rowsAtOnce) {
            let dates: SQL = "\(rows: batch.map { [.text($0.id), .integer($0.time)] })"
            try db.execute(
                """
                INSERT INTO imported_date SELECT id, \(number), added_at FROM \(dates) CROSS JOIN track WHERE id = column1
                ON CONFLICT DO UPDATE SET import = excluded.import
                """)
            try db.execute("UPDATE track SET added_at = column2 FROM \(dates) WHERE id = column1")
        }
        try dateAlbums(of: tracks.map(\.id))
    }

    func dateAlbums(of tracks: [String]) throws {
        try db.execute(
            """
            UPDATE album SET added_at = coalesce(
                (SELECT min(added_at) FROM track WHERE track.album = album.number AND lost IS NULL), added_at)
            WHERE number IN (SELECT album FROM \(each: tracks) CROSS JOIN track ON track.id = value)
            """)
    }

    private func mark(
        _ subject: String, _ kind: MarkKind, at time: Timestamp, isUndated: Bool = false, _ change: SQL
    ) throws {
        let row: SQL = "subject = \(subject) AND user_id = \(user)"
        try db.execute(
            """
            INSERT INTO mark_change (user_id, subject, kind, changed_at, import, is_undated)
            VALUES (\(user), \(subject), \(kind), \(time), \(number), \(isUndated))
            ON CONFLICT DO UPDATE SET changed_at = excluded.changed_at, import = excluded.import, is_undated = excluded.is_undated,
                own_changed_at = iif(import IS NULL, changed_at, own_changed_at),
                own_rating = iif(import IS NULL, (SELECT rating FROM mark WHERE \(row)), own_rating)
            """)
        try db.execute("INSERT OR IGNORE INTO mark (subject, user_id) VALUES (\(subject), \(user))")
        try db.execute("UPDATE mark SET \(change) WHERE \(row)")
    }
}
