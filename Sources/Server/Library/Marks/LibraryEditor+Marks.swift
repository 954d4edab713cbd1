import Database
import EarshotAPI
import EarshotModel
import ServerCore

extension LibraryEditor {
    public static let ratings = 1...5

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
            try mark(id, "starred_at = iif(\(isStarred), coalesce(starred_at, unixepoch() * 1000), NULL)")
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

    public func setRating(_ rating: Int?, on id: String) throws {
        guard rating.map(Self.ratings.contains) ?? true else {
            throw APIError(
                .badRequest, "A rating goes from \(Self.ratings.lowerBound) to \(Self.ratings.upperBound).")
        }
        try mark(id, "rating = \(rating)")
    }

    private func mark(_ id: String, _ change: SQL) throws {
        let subject = try library.markableID(for: id).orNotFound("track, album or artist")
        let row: SQL = "subject = \(subject) AND user_id = \(userID)"
        try db.execute("INSERT OR IGNORE INTO mark (subject, user_id) VALUES (\(subject), \(userID))")
        try db.execute("UPDATE mark SET \(change) WHERE \(row)")
        try db.execute("DELETE FROM mark WHERE \(row) AND starred_at IS NULL AND rating IS NULL")
    }
}
