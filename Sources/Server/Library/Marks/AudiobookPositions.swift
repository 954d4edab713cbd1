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
        let latest = try items(.tracks(points.map(\.item))).uniqued(by: \.albumID).prefix(page.limit)
        return try latest.compactMap { part in
            let parts = try items(
                .shownTracks(where: "album.id = \(part.albumID)", orderBy: Selection.playingOrder))
            return points.placeInBook(parts).map { parts[$0] }
        }
    }
}

extension LibraryEditor {
    /// A report that has waited in a tunnel does not replace a later one. One about anything else is left out.
    public func recordInAudiobook(_ point: ResumePoint) throws {
        let time = Self.past(point.changedAt)
        let changed = try db.execute(
            """
            INSERT INTO bookmark (user_id, item, position, is_heard, created_at, changed_at)
            SELECT \(userID), track.id, min(\(point.position), coalesce(track.duration, \(point.position))), \(point.isHeard),
                \(time), \(time)
            FROM \(library.everyTrack) AND track.id = \(LibraryReader.current(point.item)) AND track.is_audiobook
            ON CONFLICT DO UPDATE SET
                position = excluded.position, is_heard = excluded.is_heard, changed_at = excluded.changed_at
            WHERE excluded.changed_at >= changed_at
            """)
        if changed > 0 { try forgetOldestBookmarks() }
    }
}
