import Database
import EarshotAPI
import EarshotModel
import ServerCore

/// How some folders' tracks and artists look at one moment. Two of them tell what an edit did.
struct LibrarySnapshot {
    private struct Face: Equatable {
        let id: String
        let name: String
        let values: [Difference.Field: String]
        /// The rest of what an `Item` shows.
        var links: [String?] = []
    }

    private static let trackFields: [Difference.Field] = [
        .title, .artist, .album, .albumArtist, .year, .genre, .disc, .number, .composer, .conductor,
        .performer, .lyricist, .work, .movement, .movementNumber, .discSubtitle, .releaseType, .originalDate,
        .label, .comment, .bpm, .mood, .recording,
    ]

    /// Those that an `Item` is labelled from.
    private static let shownFields: [Difference.Field] = [
        .title, .artist, .album, .year, .genre, .composer, .conductor, .performer, .work, .movement,
        .movementNumber,
        .originalDate,
    ]

    private let tracks: [Face]
    private let artists: [Face]

    init(of folders: [Int64], and moreArtists: [Int64], in db: Connection) throws {
        let isInFolders: SQL = "folder IN (SELECT value FROM \(each: folders))"
        tracks = try db.all(
            """
            SELECT track.id, \(LibraryReader.tagColumns), track.musicbrainz_id AS recording, track.artwork,
                album.id AS album_id, artist.id AS artist_id, CAST(track.is_audiobook AS TEXT) AS is_audiobook
            FROM file JOIN track ON track.file = file.number JOIN album ON album.number = track.album
            JOIN artist ON artist.number = album.artist
            WHERE \(isInFolders) AND lost IS NULL ORDER BY folder, \(Selection.playingOrder)
            """
        ) { row in
            try Face(
                id: row["id"], name: row["title"], values: row.values(of: Self.trackFields),
                links: [row["artwork"], row["album_id"], row["artist_id"], row["is_audiobook"]])
        }
        artists = try db.all(
            """
            SELECT id, name, coalesce(chosen_region, region) AS region, chosen_sort_name AS sortName FROM artist
            WHERE kind = \(Artist.Kind.named) AND number IN (
                SELECT artist FROM appearance WHERE \(isInFolders) UNION SELECT value FROM \(each: moreArtists))
            ORDER BY sort_key
            """
        ) { try Face(id: $0["id"], name: $0["name"], values: $0.values(of: [.region, .sortName])) }
    }

    /// Field by field. Tracks that changed in the same way count as one difference.
    func differences(from earlier: LibrarySnapshot) -> [Difference] {
        let pairs = Self.pair(tracks + artists, with: earlier.tracks + earlier.artists)
        return Difference.Field.allCases.flatMap { field in
            pairs.filter { $0.old.values[field] != $0.new.values[field] }
                .grouped { old, new in
                    [old.values[field], new.values[field], Self.trackFields.contains(field) ? nil : new.id]
                }
                .map { alike in
                    let (old, new) = alike[0]
                    var difference = Difference(
                        field, of: old.name, before: old.values[field], after: new.values[field])
                    difference.count = alike.count
                    return difference
                }
        }
    }

    func tracksThatLookOther(thanIn earlier: LibrarySnapshot) -> [String] {
        Self.pair(tracks, with: earlier.tracks).filter { old, new in
            old.links != new.links || Self.shownFields.contains { old.values[$0] != new.values[$0] }
        }
        .map(\.new.id)
    }

    private static func pair(_ faces: [Face], with earlier: [Face]) -> [(old: Face, new: Face)] {
        let olds = Dictionary(earlier.map { ($0.id, $0) }) { first, _ in first }
        return faces.compactMap { new in olds[new.id].map { ($0, new) } }
    }
}

extension Row {
    /// From the columns that are named after the fields.
    fileprivate func values(of fields: [Difference.Field]) throws -> [Difference.Field: String] {
        try fields.reduce(into: [:]) { $0[$1] = try self[$1.rawValue] as String? }
    }
}
