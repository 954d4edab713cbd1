import Database
import EarshotAPI
import EarshotModel
import ServerCore

/// What a row of `mark_change` is about.
enum MarkKind: String {
    case rating
    case star
    case bookmark
}

extension LibraryEditor {
    public static let ratings = 1...Mark.highestRating

    /// Each id names a track, an album, an artist, or the folder of one album. A starred track is a favourite, and the
    /// last one comes first among them.
    public func setStars(_ isStarred: Bool, on ids: [String]) throws {
        let found = try db.all(
            """
            SELECT value, (
                SELECT track.id FROM \(library.everyTrack) AND lost IS NULL
                AND track.id = coalesce((SELECT successor FROM alias WHERE alias.id = value), value)) AS track
            FROM \(each: ids.uniqued(by: \.self)) AS wanted ORDER BY wanted.key
            """
        ) { try (id: $0["value"] as String, track: $0["track"] as ItemID?) }
        for (id, _) in found.filter({ $0.track == nil }) {
            try setFavourite(isStarred, on: [markableID(for: id)], at: ChangeTime(db.now()))
        }

        let tracks = found.compactMap(\.track).uniqued(by: \.self)
        guard !tracks.isEmpty else { return }
        let favourites = try playlist(.favourites)
        guard isStarred else { return try favourites.remove(tracks.map(\.asFavourite)) }
        let starred = Set(
            try db.all(
                """
                SELECT item FROM playlist_entry
                WHERE playlist = \(favourites.number) AND item IN (SELECT value FROM \(each: tracks.map(\.rawValue)))
                """
            ) {
                try $0["item"] as ItemID
            })
        let slots = tracks.reversed().filter { !starred.contains($0) }.map {
            Slot(id: $0.asFavourite, item: $0)
        }
        try favourites.add(slots, before: favourites.entries.firstID())
    }

    /// For a track, an album, an artist, or the folder of one album.
    public func setRating(_ rating: Int?, on id: String) throws {
        try setRating(rating, on: [markableID(for: id)], at: ChangeTime(db.now()))
    }

    /// Leaves out what the listener cannot see, and what has been rated since that time.
    public func setRating(_ rating: Int?, on ids: [String], at time: ChangeTime) throws {
        guard rating.map(Self.ratings.contains) ?? true else {
            throw APIError(
                .badRequest, "A rating must be from \(Self.ratings.lowerBound) to \(Self.ratings.upperBound)."
            )
        }
        try mark(ids, .rating, at: time, "rating = \(rating)")
    }

    /// The same for albums and artists. A favourite track is an entry of Favourites instead.
    public func setFavourite(_ isFavourite: Bool, on ids: [String], at time: ChangeTime) throws {
        try mark(
            ids, .star, at: time,
            "starred_at = iif(\(isFavourite), coalesce(starred_at, \(time.recorded)), NULL)")
    }

    /// So that no import brings them back.
    func noteRemoval(of kind: MarkKind, from items: [ItemID]) throws {
        try db.execute(
            """
            INSERT OR REPLACE INTO mark_change (user_id, subject, kind, changed_at)
            SELECT \(userID), value, \(kind), \(SQL.now) FROM \(each: items.map(\.rawValue))
            """)
    }

    private func markableID(for id: String) throws -> String {
        try library.markableID(for: id).orNotFound(.item)
    }

    private func mark(_ ids: [String], _ kind: MarkKind, at time: ChangeTime, _ change: SQL) throws {
        let inRoots: SQL = "+album.root IN \(library.roots)"
        let subjects: [String] = try db.all(
            """
            INSERT INTO mark_change (user_id, subject, kind, changed_at)
            SELECT DISTINCT \(userID), current_id, \(kind), \(time.recorded) FROM (
                SELECT coalesce(successor, value) AS current_id FROM \(each: ids) LEFT JOIN alias ON alias.id = value)
            WHERE (\(kind == .rating) AND EXISTS (SELECT 1 FROM \(library.everyTrack) AND track.id = current_id))
                OR EXISTS (SELECT 1 FROM album WHERE id = current_id AND \(inRoots))
                OR EXISTS (
                    SELECT 1 FROM artist JOIN appearance ON appearance.artist = artist.number
                    JOIN album ON album.number = appearance.album WHERE artist.id = current_id AND \(inRoots))
            ON CONFLICT DO UPDATE SET changed_at = excluded.changed_at, import = NULL
            WHERE import NOT NULL OR \(time.isNotBefore("changed_at")) RETURNING subject
            """
        ) { try $0["subject"] }
        let rows: SQL = "subject IN (SELECT value FROM \(each: subjects)) AND +user_id = \(userID)"
        try db.execute(
            "INSERT OR IGNORE INTO mark (subject, user_id) SELECT value, \(userID) FROM \(each: subjects)")
        try db.execute("UPDATE mark SET \(change) WHERE \(rows)")
        try db.execute("DELETE FROM mark WHERE \(rows) AND starred_at IS NULL AND rating IS NULL")
    }
}
