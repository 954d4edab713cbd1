import Database
import EarshotModel
import ServerCore
import SystemSupport
import Text

/// A track of the library that a `TrackQuery` may mean.
final class MatchCandidate: Sendable {
    /// What a query's names say about a track.
    enum Agreement: Comparable {
        case contradiction
        /// One of the two has no names.
        case unknown
        case title
        case titleAndArtist
    }

    /// For `SELECT`, given `track`, `album`, `file`, `folder` and `root`.
    static let columns: SQL = """
        track.id, track.file, track.musicbrainz_id, track.title, artist_name, album.id AS album_id,
        album.title AS album_title, uncorrected, joint_credit, album.artist AS album_artist, track.duration, start,
        disc, position, version, is_untagged, is_hidden, is_compilation, \(FileRows.pathColumns),
        (SELECT group_concat(artist, char(10)) FROM credit WHERE credit.track = track.number) AS credits
        """

    let id: ItemID
    let albumID: AlbumID
    let file: Int64
    let musicBrainzID: String?
    let root: FilePath
    let path: FilePath
    let start: Milliseconds
    let duration: Milliseconds?
    let disc: Int?
    let number: Int?
    /// A `RecordingVersion`'s key.
    let version: String
    /// Between equals, a track on its own album comes before one that is hidden or on a compilation.
    let isSecondChoice: Bool
    let title: String
    let credit: String?
    /// `songKey`s: of its title, and of its file's own if the owner has edited it.
    let titles: [String]
    /// A `songKey`.
    let album: String
    /// `creditKey`s: of its credit, of each artist in that, and of its album's artist.
    private let artists: [Set<String>]
    /// Otherwise its names are guessed from its path.
    private let isTagged: Bool

    init(row: Row, artistKeys: ArtistKeys, parts: NamePart.Cache) throws {
        let inFile: TrackNames? = try row.jsonIfPresent("uncorrected")
        let credited = try row.lines("credits").compactMap { Int64($0) } + [row["album_artist"] as Int64]
        id = try row["id"]
        albumID = try row["album_id"]
        file = try row["file"]
        musicBrainzID = try row["musicbrainz_id"]
        root = try row["root_path"]
        path = try FilePath(row: row)
        start = try row["start"]
        duration = try row["duration"]
        disc = try row["disc"]
        number = try row["position"]
        version = try row["version"]
        isSecondChoice = try (row["is_hidden"] as Bool) || (row["is_compilation"] as Bool)
        title = try row["title"]
        credit = try row["artist_name"]
        let key = title.songKey
        titles = inFile.map { [key, $0.title.songKey].uniqued(by: \.self) } ?? [key]
        album = try parts[row["album_title"]].songKey
        artists =
            try [credit, inFile?.artist].compactMap { $0.map { parts[$0].artistKeys } }
            + credited.map(artistKeys.keys) + row.lines("joint_credit").map { [$0.creditKey] }
        isTagged = try !(row["is_untagged"] as Bool)
    }

    func agreement(with label: TrackLabel?) -> Agreement {
        guard let label else { return .unknown }
        var best = Agreement.contradiction
        for reading in label.readings where titles.contains(reading.title) {
            best = max(best, agreement(with: reading))
        }
        return isTagged ? best : max(best, .unknown)
    }

    /// Unknown lengths contradict nothing.
    func lasts(about other: Milliseconds?) -> Bool {
        guard let duration, let other else { return true }
        return duration.isClose(to: other)
    }

    /// Whether neither the names nor the length contradict it.
    func fits(_ label: TrackLabel?, lasting other: Milliseconds?) -> Bool {
        lasts(about: other) && agreement(with: label) != .contradiction
    }

    func namesArtist(_ credit: NamePart) -> Bool {
        credit.artistKeys.contains { key in artists.contains { $0.contains(key) } }
    }

    private func agreement(with reading: TrackLabel.Reading) -> Agreement {
        guard reading.others.contains(where: namesArtist) else {
            return reading.others.allSatisfy { $0.songKey == album } ? .title : .contradiction
        }
        // "Artist - Title - Live" is another recording, where "Artist - Some Album - Title" need not be.
        let isOtherRecording = reading.others.contains { part in
            !namesArtist(part) && part.songKey != album
                && !RecordingVersion(title: "(\(part.text))").key.isEmpty
        }
        return isOtherRecording ? .contradiction : .titleAndArtist
    }
}
