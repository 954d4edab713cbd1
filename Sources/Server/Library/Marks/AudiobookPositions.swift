import Database
import EarshotAPI
import EarshotModel
import ServerCore

// The resume point in a part of an audiobook is its bookmark. So it follows a file that moves, and OpenSubsonic apps
// share it.

extension LibraryReader {
    /// The latest first.
    public func audiobookResumePoints() throws -> [ResumePoint] {
        try db.all(
            """
            SELECT item, bookmark.position, is_heard, changed_at FROM bookmark CROSS JOIN \(everyTrack)
            AND user_id = \(viewer.user.id) AND track.id = item AND track.is_audiobook ORDER BY changed_at DESC
            """
        ) {
            try ResumePoint(
                item: $0["item"], position: $0["position"], isHeard: $0["is_heard"],
                changedAt: $0["changed_at"])
        }
    }

    /// The part to go on with in each book that has been begun and not finished, the latest first.
    public func audiobooksInProgress(_ page: PageRequest) throws -> [Item] {
        let points = try audiobookResumePoints()
        let books = try items(.tracks(points.map(\.item))).compactMap(\.albumID).uniqued(by: \.self)
        let areOfBooks: SQL = "album.id IN (SELECT value FROM \(each: books.map(\.rawValue)))"
        let parts = Dictionary(
            grouping: try items(.shownTracks(where: areOfBooks, orderBy: Selection.playingOrder)),
            by: \.albumID)
        let next = books.compactMap { parts[$0] }.compactMap { book in
            points.placeInBook(book).map { book[$0] }
        }
        return Array(next.prefix(page.limit))
    }
}

extension LibraryEditor {
    /// A report that has waited in a tunnel does not replace a later one. One about anything else is left out.
    public func recordInAudiobook(_ point: ResumePoint) throws {
        let time = ChangeTime(point.changedAt).recorded
        let changed = try db.execute(
            """
            INSERT INTO bookmark (user_id, item, position, is_heard, created_at, changed_at)
            SELECT \(userID), track.id, min(\(point.position), coalesce(track.duration, \(point.position))), \(point.isHeard),
                \(time), \(time)
            FROM \(library.everyTrack) AND track.id = \(LibraryReader.current(point.item)) AND track.is_audiobook
            ON CONFLICT DO UPDATE SET
                position = excluded.position, is_heard = excluded.is_heard, changed_at = excluded.changed_at, import = NULL
            WHERE excluded.changed_at >= changed_at
            """)
        if changed > 0 { try forgetOldestBookmarks() }
    }
}
