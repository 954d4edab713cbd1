import Database
import EarshotAPI
import EarshotModel
import ServerCore

extension LibraryEditor {
    public static let ratings = 1...5

    /// `id` names a track, an album, an artist, or the folder of one album. A starred track is a favourite.
    public func setStar(_ isStarred: Bool, on id: String) throws {
        guard case .track(let track) = try library.entry(id) else {
            return try mark(
                id, "starred_at = iif(\(isStarred), coalesce(starred_at, unixepoch() * 1000), NULL)")
        }
        let favourites = try playlist(.favourites)
        let item = track.item.id
        if isStarred {
            try favourites.add([Slot(id: item.asFavourite, item: item)], before: favourites.entries.firstID())
        } else {
            try favourites.remove([item.asFavourite])
        }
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
