import Database
import EarshotModel
import ServerCore
import SystemSupport
import Text

/// Answers "Which track is this?" from an id, a path, names and a length, in that order. Whatever leads to a track,
/// it is no match if the query's names or length contradict it. Names are folded as search folds them.
public struct TrackMatcher {
    /// A query's names, read once.
    private struct Labels {
        /// What it says that the track is called.
        let stated: TrackLabel?
        /// That, or else its file's name, which can find a track but not contradict one.
        let searched: TrackLabel?

        init(_ query: TrackQuery) {
            let file = query.path.flatMap { PathIndex.isAddress($0) ? nil : FilePath($0) }
            // A player that has not read the tags repeats the file's name or path.
            let repeated = [file?.stem, file?.name.description, query.path].compactMap { $0?.identityKey }
            let label = query.label.flatMap {
                repeated.contains($0.replacing("\\", with: "/").identityKey) ? nil : $0
            }
            stated =
                query.title.map { TrackLabel(title: $0, artists: query.artists) }
                ?? label.map { TrackLabel($0) }
            searched = stated ?? file.map { TrackLabel($0.stem) }
        }
    }

    /// Of the tracks with one title, only so many are looked at.
    private static let namesakeLimit = 2000

    private let labels: [TrackQuery: Labels]
    private let byID: [ItemID: MatchCandidate]
    private let byMusicBrainzID: [String?: [MatchCandidate]]
    private let byTitle: [String: [MatchCandidate]]
    private let paths: PathIndex

    /// Reads, in one pass, the tracks that these queries may mean among those that meet a condition on `track` and
    /// `album`.
    init(for queries: [TrackQuery], among condition: SQL, db: Connection) throws {
        labels = Dictionary(uniqueKeysWithValues: Set(queries).map { ($0, Labels($0)) })
        let titles = Set(labels.values.flatMap { $0.searched?.readings.map(\.title) ?? [] })
        let stems = Set(queries.compactMap(\.path).flatMap(PathIndex.stems))
        let musicBrainzIDs = Set(queries.map(\.musicBrainzID)).subtracting([nil])
        let currentIDs = try Self.currentIDs(of: queries.compactMap(\.id), db: db)
        let ids = Set(currentIDs.values)

        var numbers: [Int64] = []
        try db.forEachRow(
            """
            SELECT track.number, track.id, track.title, track.musicbrainz_id, name, uncorrected IS NOT NULL AS is_edited
            FROM track JOIN album ON album.number = track.album JOIN file ON file.number = track.file
            WHERE lost IS NULL AND \(condition)
            """
        ) { row in
            let name: FilePath = try row["name"]
            // A name that is not UTF-8 can be read only together with its folders.
            let isByPath =
                String(validating: name.bytes, as: UTF8.self) == nil || stems.contains(name.stem.searchKey)
            let isByTitle =
                try (row["is_edited"] as Bool) || titles.contains((row["title"] as String).songKey)
            let isByID =
                try ids.contains(row["id"] as ItemID) || musicBrainzIDs.contains(row["musicbrainz_id"])
            if isByPath || isByTitle || isByID { numbers.append(try row.number()) }
        }
        let tracks = try db.all(
            """
            SELECT \(MatchCandidate.columns) FROM \(LibraryReader.tracks) JOIN artist ON artist.number = album.artist
            WHERE track.number IN (SELECT value FROM \(each: numbers)) ORDER BY file.number, start
            """, MatchCandidate.init)

        let byCurrentID = Dictionary(uniqueKeysWithValues: tracks.map { ($0.id, $0) })
        let titled = tracks.flatMap { track in track.titles.map { (title: $0, track: track) } }
        byID = currentIDs.compactMapValues { byCurrentID[$0] }
        byMusicBrainzID = Dictionary(grouping: tracks, by: \.musicBrainzID)
        byTitle = Dictionary(grouping: titled, by: \.title).mapValues {
            $0.prefix(Self.namesakeLimit).map(\.track)
        }
        paths = PathIndex(tracks)
    }

    /// `query` must be one of those that it was made for. A relative path starts from one of `folders`.
    public func match(_ query: TrackQuery, from folders: [String] = []) -> TrackMatch {
        guard let labels = labels[query] else { return .nothing }
        if let track = query.id.flatMap({ byID[$0] }), track.fits(labels.stated, lasting: query.duration) {
            return .match([track.id], isExact: true)
        }

        let byPath = paths.match(query, label: labels.stated, from: folders)
        if case .match = byPath { return byPath }

        let identified = query.musicBrainzID.flatMap { byMusicBrainzID[$0] } ?? []
        let fitting = identified.filter { $0.fits(labels.stated, lasting: query.duration) }
        if let track = best(of: fitting, for: query, from: folders) {
            return .match([track.id], isExact: false)
        }

        let titles = labels.searched?.readings.map(\.title).uniqued(by: \.self) ?? []
        let namesakes = titles.flatMap { byTitle[$0] ?? [] }.uniqued(by: \.id).filter { track in
            track.lasts(about: query.duration) && (query.musicBrainzID == nil || track.musicBrainzID == nil)
        }
        let byAgreement = Dictionary(grouping: namesakes) { $0.agreement(with: labels.searched) }
        if let track = best(of: byAgreement[.titleAndArtist] ?? [], for: query, from: folders) {
            return .match([track.id], isExact: false)
        }
        guard byPath == .nothing else { return byPath }
        return byAgreement[.title].map { .doubt($0.map(\.id)) } ?? .nothing
    }

    /// Whether the query's names or length contradict the track of its id. One that is missing is not contradicted.
    func contradictsOwnID(_ query: TrackQuery) -> Bool {
        query.id.flatMap { byID[$0] }?.fits(labels[query]?.stated, lasting: query.duration) == false
    }

    /// Of copies of one song: the one on that album, then one near the playlist, then the closest in length.
    private func best(
        of tracks: [MatchCandidate], for query: TrackQuery, from folders: [String]
    ) -> MatchCandidate? {
        let album = query.album?.songKey ?? query.path.map { FilePath($0).parent.name.description.songKey }
        func rank(of track: MatchCandidate) -> [Milliseconds] {
            let isNear = folders.contains { FilePath($0).isInside(track.root) }
            let difference = track.duration.flatMap { own in query.duration.map { abs($0 - own) } } ?? 0
            let drawbacks = [track.album != album, !isNear, track.isSecondChoice]
            return drawbacks.map { $0 ? 1 : 0 } + [difference]
        }
        return tracks.min { rank(of: $0).lexicographicallyPrecedes(rank(of: $1)) }
    }

    private static func currentIDs(of ids: [ItemID], db: Connection) throws -> [ItemID: ItemID] {
        let pairs = try db.all(
            """
            SELECT value, coalesce(successor, value) AS current
            FROM \(each: Set(ids).map(\.rawValue)) LEFT JOIN alias ON alias.id = value
            """
        ) { try ($0["value"] as ItemID, $0["current"] as ItemID) }
        return Dictionary(pairs) { first, _ in first }
    }
}

extension LibraryReader {
    /// For these queries, among the viewer's tracks. Naming `artists` saves reading the whole library.
    public func matcher(for queries: [TrackQuery], by artists: [ArtistID]? = nil) throws -> TrackMatcher {
        let conditions = artists?.map { Selection.tracks(by: $0).condition } ?? ["1"]
        let isByThem: SQL = conditions.reduce("0") { "\($0) OR \($1)" }
        return try TrackMatcher(for: queries, among: "+album.root IN \(roots) AND (\(isByThem))", db: db)
    }
}
