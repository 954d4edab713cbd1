import Database
import EarshotAPI
import EarshotModel
import ServerCore

extension LibraryReader {
    private static let correctedItemsPerPage = 1000

    /// Each `TagField` as text, under its own name, given `track`, `album` and the album's `artist`.
    static let tagColumns: SQL = """
        track.title AS title, artist_name AS artist, album.title AS album,
        iif(artist.kind = \(Artist.Kind.unknown), NULL, coalesce(joint_credit, artist.name)) AS albumArtist,
        CAST(track.year AS TEXT) AS year, replace(genres, char(10), '; ') AS genre, CAST(disc AS TEXT) AS disc,
        CAST(position AS TEXT) AS number, \(storedTagColumns)
        """

    private static let storedTagColumns = SQL(
        joining: [
            "\(text(of: .composer)) AS composer",
            "\(text(of: .conductor)) AS conductor",
            "\(text(of: .performer)) AS performer",
            "\(text(of: .lyricist)) AS lyricist",
            "\(text(of: .work)) AS work",
            "\(text(of: .movement)) AS movement",
            "\(text(of: .movementNumber)) AS movementNumber",
            "\(text(of: .discSubtitle)) AS discSubtitle",
            "\(text(of: .releaseType)) AS releaseType",
            "\(text(of: .originalDate)) AS originalDate",
            "\(text(of: .label)) AS label",
            "\(text(of: .comment)) AS comment",
            "\(text(of: .bpm)) AS bpm",
            "\(text(of: .mood)) AS mood",
        ], with: ", ")

    /// For each track, in no order, the value of every `TagField`.
    public func tagValues(of tracks: [ItemID]) throws -> [[String?]] {
        try db.all(
            """
            SELECT \(Self.tagColumns) FROM track JOIN album ON album.number = track.album
            JOIN artist ON artist.number = album.artist
            WHERE track.id IN (SELECT value FROM \(each: tracks.map(\.rawValue)))
            """
        ) { row in try TagField.allCases.map { try row[$0.rawValue] as String? } }
    }

    /// The newest first.
    public func edits(_ page: PageRequest) throws -> Page<Edit> {
        try EditTable(db: db).page(page, for: viewer.user)
    }

    public func correctedItems(since revision: Int64?) throws -> CorrectedItems {
        let latest: Int64 = try db.one("SELECT coalesce(max(revision), 0) AS latest FROM corrected_track") {
            try $0["latest"]
        }
        let changes = try db.all(
            """
            SELECT revision, id FROM corrected_track WHERE revision > \(revision ?? latest)
            ORDER BY revision LIMIT \(Self.correctedItemsPerPage)
            """
        ) { try (revision: $0["revision"] as Int64, id: $0["id"] as ItemID) }
        let reached = changes.last?.revision ?? latest
        return CorrectedItems(
            items: try items(.tracks(changes.map(\.id))), revision: reached, hasMore: reached < latest)
    }

    /// Never empty. An album's hidden copies are among them, so that they go wherever it goes.
    public func tracks(in set: TrackSet) throws -> [Track] {
        let found: [Track]
        switch (set.items, set.album) {
        case (let ids?, nil) where ids.count > TrackSet.countLimit:
            throw Self.tooManyTracks
        case (let ids?, nil) where !ids.isEmpty:
            let current = try ids.map { id in
                try db.one("SELECT \(Self.current(id)) AS id") { try $0["id"] as ItemID }
            }
            .uniqued(by: \.self)
            found = try tracks(.tracks(current))
            guard found.count == current.count else {
                throw APIError(.trackRemoved)
            }
        case (nil, let id?):
            found = try tracks(
                Selection(where: "album.id = \(album(id).id)", orderBy: Selection.playingOrder),
                PageRequest(limit: TrackSet.countLimit + 1))
        default:
            throw APIError(.badRequest, "Specify either items or an album.")
        }
        guard found.count <= TrackSet.countLimit else { throw Self.tooManyTracks }
        return found
    }

    private static let tooManyTracks = APIError(.tooManyTracksToEdit(limit: TrackSet.countLimit))
}
