import Database
import EarshotAPI
import EarshotModel

extension LibraryReader {
    /// Whether two albums are in one music folder.
    public func areInSameFolder(_ one: Album, _ other: Album) throws -> Bool {
        try db.exists(
            "album AS one JOIN album AS other USING (root) WHERE one.id = \(one.id) AND other.id = \(other.id)"
        )
    }

    /// Without those that a merger has brought.
    public func originalTracks(of album: Album) throws -> [Track] {
        try tracks(Selection(where: "album.id = \(album.id) AND home IS NULL", orderBy: "track.number"))
    }

    /// The corrections that give its tracks what they had before. `nil` if nothing has been merged into the album.
    public func reversalOfLatestMerger(
        into album: Album
    ) throws -> (merger: EditSummary, corrections: [Correction])? {
        let tracks: SQL =
            "SELECT id FROM track WHERE album = (SELECT number FROM album WHERE id = \(album.id))"
        let guests: SQL = "(\(tracks) AND home IS NOT NULL)"
        let merger = try db.first(
            """
            SELECT number, summary FROM edit WHERE kind = \(Edit.Kind.albumMerger) AND number IN (
                SELECT edit FROM correction
                WHERE subject IN \(guests) AND aspect = \(Aspect.pinnedTo) AND value = \(album.id))
            AND NOT is_undone ORDER BY number DESC LIMIT 1
            """
        ) { try (number: $0.number(), summary: $0.json("summary") as EditSummary) }
        guard let merger else { return nil }

        let corrections = try db.all(
            """
            SELECT subject, aspect, (
                SELECT value FROM correction AS earlier JOIN edit ON edit.number = earlier.edit
                WHERE earlier.subject = merged.subject AND earlier.aspect = merged.aspect
                AND earlier.edit < merged.edit AND NOT is_undone ORDER BY earlier.edit DESC LIMIT 1) AS value
            FROM correction AS merged WHERE edit = \(merger.number) AND subject IN (\(tracks))
            """
        ) { try Correction($0["aspect"], of: $0["subject"] as ItemID, is: $0["value"]) }
        return (merger.summary, corrections)
    }

    public func latestArtist(mergedInto heir: Artist) throws -> ArtistLink? {
        try db.first(
            """
            SELECT id, name FROM ruling JOIN artist ON artist.id = subject JOIN alias USING (id)
            WHERE aspect = \(Aspect.mergedInto) AND successor = \(heir.id) ORDER BY edit DESC LIMIT 1
            """
        ) { try ArtistLink(id: $0["id"], name: $0["name"]) }
    }
}
