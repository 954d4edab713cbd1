import Database
import EarshotModel
import Library
import Text

/// What the ids in a Navidrome database stand for. They mean nothing outside it.
struct NavidromeCatalog {
    private static let isrcTag = Pattern(#""isrc"\s*:\s*\[[^\]]*?"([A-Za-z0-9-]{12,15})""#)

    /// Of the tracks whose files were still there.
    private(set) var datesAdded: [(track: TrackQuery, time: Timestamp)] = []
    private var tracks: [String: TrackQuery] = [:]
    private var albums: [String: TrackQuery] = [:]
    private var artists: [String: TrackQuery] = [:]

    init(_ db: UntrustedDatabase) throws {
        var roots: [String?: String] = [:]
        try db.forEachRow(of: "library", columns: ["id", "path"]) {
            try roots[$0.text("id")] = $0.text("path")
        }
        let columns: [StaticString] = [
            "id", "library_id", "path", "title", "artist", "album", "album_artist", "album_id", "artist_id",
            "album_artist_id", "disc_number", "track_number", "duration", "mbz_recording_id", "mbz_track_id",
            "mbz_album_id", "missing", "created_at", "tags",
        ]
        try db.forEachRow(of: "media_file", columns: columns) {
            try add(file: $0, in: roots[$0.text("library_id")])
        }
        try db.forEachRow(of: "artist", columns: ["id", "name", "mbz_artist_id"]) { row in
            guard let id = try row.text("id") else { return }
            guard artists.count < ImportContents.itemLimit else { throw ImportContents.tooLong }
            artists[id] = try TrackQuery(title: nil, artist: row.text("name"))
            artists[id]?.musicBrainzID = try row.text("mbz_artist_id")
        }
    }

    func track(_ id: String?) -> TrackQuery? {
        id.flatMap { tracks[$0] }
    }

    func item(_ id: String?, ofType type: String?) -> (QuerySubject, TrackQuery)? {
        switch type {
        case "media_file": track(id).map { (.track, $0) }
        case "album": id.flatMap { albums[$0] }.map { (.album, $0) }
        case "artist": id.flatMap { artists[$0] }.map { (.artist, $0) }
        default: nil
        }
    }

    private mutating func add(file row: UntrustedRow, in root: String?) throws {
        guard let id = try row.text("id") else { return }
        guard tracks.count < ImportContents.itemLimit else { throw ImportContents.tooLong }
        var query = try TrackQuery(
            title: row.text("title"), artist: row.text("artist"), album: row.text("album"))
        query.path = try row.text("path").map { Self.whole(TrackQuery.path(in: $0), in: root) }
        query.duration = try Milliseconds(seconds: row.number("duration"))
        query.disc = try Int(rounding: row.number("disc_number"))
        query.number = try Int(rounding: row.number("track_number"))
        query.musicBrainzID = try row.text("mbz_recording_id")
        // Early versions have the recording's id or the release track's here.
        query.likelyMusicBrainzID = try row.text("mbz_track_id")
        query.isrc = try row.text("tags").flatMap {
            $0.holds("isrc") ? Self.isrcTag.firstMatch(in: $0)?[1] : nil
        }
        tracks[id] = query
        if try !row.flag("missing"), let time = try row.time("created_at") {
            datesAdded.append((query, time))
        }

        if let albumID = try row.text("album_id"), albums[albumID] == nil {
            var album = try TrackQuery(
                title: nil, artist: row.text("album_artist") ?? row.text("artist"), album: query.album)
            album.path = query.path
            album.musicBrainzID = try row.text("mbz_album_id")
            albums[albumID] = album
        }
        for (idColumn, nameColumn) in [("album_artist_id", "album_artist"), ("artist_id", "artist")] {
            guard let artistID = try row.text(idColumn), artists[artistID] == nil else { continue }
            artists[artistID] = try TrackQuery(title: nil, artist: row.text(nameColumn))
        }
    }

    /// From version 0.55, a path starts from its library's folder.
    private static func whole(_ path: String, in root: String?) -> String {
        guard let root, !path.hasPrefix("/"), !path.dropFirst().hasPrefix(":/") else { return path }
        return "\(TrackQuery.path(in: root))/\(path)"
    }
}
