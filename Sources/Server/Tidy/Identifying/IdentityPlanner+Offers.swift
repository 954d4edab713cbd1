import Database
import EarshotAPI
import EarshotModel
import Library
import ServerCore

// The local fingerprint library needs no tables of its own. A track that the owner has named keeps its row, its
// corrections and its fingerprint even when its file has gone, and `recording` leads to it from any other copy.
extension IdentityPlanner {
    /// A track with a correction to this counts as named.
    static let titleAspect = Aspect.tag(TagField.title.tag)

    /// For `FROM`: each `copy` that has no name from the owner, with each `source` that has another.
    var offers: SQL {
        """
        (SELECT copy.id AS copy, source.id AS source, source.title, source.artist_name, album.title AS album, edit
        FROM ruling CROSS JOIN track_view AS source ON source.id = subject
        CROSS JOIN fingerprint_view AS known ON known.track = source.number
        CROSS JOIN fingerprint_view AS alike ON alike.recording = known.recording
        CROSS JOIN track_view AS copy ON copy.number = alike.track
        CROSS JOIN album_view AS album ON album.number = source.album
        WHERE aspect = \(Self.titleAspect) AND +album.root IN \(list: library.rootNumbers)
        AND NOT EXISTS (SELECT 1 FROM ruling AS own WHERE own.subject = copy.id AND own.aspect = \(Self.titleAspect))
        AND (copy.title != source.title OR copy.artist_name IS NOT source.artist_name OR copy.is_untagged))
        """
    }

    /// Of several sources, the one that was named last.
    func offers(for tracks: [ItemID]) throws -> [ItemID: IdentityOffer] {
        let rows = try db.all(
            "SELECT * FROM \(offers) WHERE copy IN (SELECT value FROM \(each: tracks.map(\.rawValue))) ORDER BY edit"
        ) { row in
            try (
                row["copy"] as ItemID,
                IdentityOffer(
                    source: row["source"], title: row["title"], artist: row["artist_name"],
                    album: row["album"])
            )
        }
        return Dictionary(rows) { _, later in later }
    }

    /// All that the owner has said of the source, over the title and the artist that its file gave it.
    func plan(naming id: ItemID, after source: ItemID) throws -> PlannedEdit {
        let track = try library.track(id)
        var retagging = Retagging()
        let (title, artist) = try db.first(
            """
            SELECT track.title, artist_name FROM \(library.everyTrack) AND track.id = \(LibraryReader.current(source))
            """
        ) { try ($0["title"] as String, $0["artist_name"] as String?) }
        .orNotFound(.track)
        retagging.set(.title, to: title)
        if let artist { retagging.set(.artist, to: artist) }

        try db.forEachRow("SELECT aspect, value FROM ruling WHERE subject = \(LibraryReader.current(source))")
        { row in
            let aspect: Aspect = try row["aspect"]
            if aspect.isTag { retagging.set(aspect, to: try row["value"] as String) }
        }
        if retagging.changesAlbum { retagging.set(.pinnedTo, to: nil) }
        return PlannedEdit(
            .identification, EditSummary(subject: track.item.title, trackCount: 1),
            retagging.corrections(of: track.item.id))
    }
}
