import Database
import EarshotModel
import ServerCore
import SystemSupport
import Text

/// A track of the library that a `TrackQuery` may mean.
struct MatchCandidate {
    /// What a query's names say about a track.
    enum Agreement: Comparable {
        case contradiction
        /// One of the two has no names.
        case unknown
        case title
        case titleAndArtist
    }

    /// For `SELECT`, given `track`, `album`, the album's `artist`, `file`, `folder` and `root`.
    static let columns: SQL = """
        track.id, track.musicbrainz_id, track.title, artist_name, album.title AS album_title, uncorrected,
        coalesce(joint_credit, artist.name) AS album_artist, track.duration, start, is_untagged, is_hidden,
        is_compilation, \(FileRows.pathColumns),
        (SELECT group_concat(name, char(10)) FROM credit JOIN artist AS credited ON credited.number = credit.artist
            WHERE credit.track = track.number) AS credits
        """

    let id: ItemID
    let musicBrainzID: String?
    let root: FilePath
    let path: FilePath
    let start: Milliseconds
    let duration: Milliseconds?
    /// Between equals, a track on its own album comes before one that is hidden or on a compilation.
    let isSecondChoice: Bool
    /// `songKey`s: of its title, and of its file's own if the owner has edited it.
    let titles: [String]
    let album: String
    /// `creditKey`s: of its credit, of each artist in that, and of its album's artist.
    private let artists: Set<String>
    /// Otherwise its names are guessed from its path.
    private let isTagged: Bool

    init(row: Row) throws {
        let inFile: TrackNames? = try (row["uncorrected"] as [UInt8]?).map { _ in try row.json("uncorrected")
        }
        let credits = try [row["artist_name"] as String?, inFile?.artist].compactMap(\.self)
        let names = try credits.flatMap(Self.names) + row.lines("credits") + [row["album_artist"] as String]
        id = try row["id"]
        musicBrainzID = try row["musicbrainz_id"]
        root = try row["root_path"]
        path = try FilePath(row: row)
        start = try row["start"]
        duration = try row["duration"]
        isSecondChoice = try (row["is_hidden"] as Bool) || (row["is_compilation"] as Bool)
        titles = try [row["title"] as String, inFile?.title].compactMap { $0?.songKey }.uniqued(by: \.self)
        album = try (row["album_title"] as String).songKey
        artists = Set(names.map(\.creditKey))
        isTagged = try !(row["is_untagged"] as Bool)
    }

    func agreement(with label: TrackLabel?) -> Agreement {
        guard let label else { return .unknown }
        let best = label.readings.filter { titles.contains($0.title) }.map(agreement).max() ?? .contradiction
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

    private func agreement(with reading: TrackLabel.Reading) -> Agreement {
        let unexplained = reading.others.filter { !namesArtist($0) && $0.songKey != album }
        // "Artist - Title - Live" is another recording, where "Artist - Some Album - Title" need not be.
        if unexplained.contains(where: { !RecordingVersion(title: "(\($0))").key.isEmpty }) {
            return .contradiction
        }
        if reading.others.contains(where: namesArtist) { return .titleAndArtist }
        return unexplained.isEmpty ? .title : .contradiction
    }

    private func namesArtist(_ credit: String) -> Bool {
        Self.names(in: credit).contains { artists.contains($0.creditKey) }
    }

    /// A credit, and each name that it may hold.
    private static func names(in credit: String) -> [String] {
        let (lead, guests) = ArtistNameSplitter.separateGuests(in: credit)
        let parts = [lead, guests].compactMap(\.self).flatMap { $0.parts(between: [";", "；", "、"]) }
        return [credit] + parts + parts.flatMap(ArtistNameSplitter.possibleParts)
    }
}
