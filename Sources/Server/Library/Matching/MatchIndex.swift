import Database
import EarshotModel
import ServerCore
import SystemSupport
import Text

/// The tracks that some queries may mean, by everything that can lead to one.
struct MatchIndex: Sendable {
    /// Of the tracks with one title, only so many are looked at.
    private static let namesakeLimit = 2000
    /// With so many queries, picking out the tracks that they may mean takes longer than reading all.
    private static let manyQueries = 30_000

    let byID: [ItemID: MatchCandidate]
    let paths: PathIndex
    private let byMusicBrainzID: [String?: [MatchCandidate]]
    private let byISRC: [String: [MatchCandidate]]
    private let byTitle: [String: [MatchCandidate]]
    /// Those whose title has a note.
    private let byBareTitle: [String: [MatchCandidate]]

    /// Reads them in one pass, among those that meet a condition on `track` and `album`.
    init(for queries: [(query: TrackQuery, names: QueryNames)], among condition: SQL, db: Connection) throws {
        let isrcs = try Self.isrcsByFile(among: Set(queries.compactMap { $0.query.isrc?.searchKey }), db: db)
        let currentIDs = try Self.currentIDs(of: queries.compactMap(\.query.id), db: db)
        var chosen: SQL = "lost IS NULL AND \(condition)"
        if queries.count < Self.manyQueries {
            let numbers = try Self.tracks(
                for: queries, ids: Set(currentIDs.values), files: Set(isrcs.keys), among: chosen, db: db)
            chosen = "track.number IN (SELECT value FROM \(each: numbers))"
        }
        let artistKeys = ArtistKeys(db: db)
        let parts = NamePart.Cache()
        let tracks = try db.all(
            "SELECT \(MatchCandidate.columns) FROM \(LibraryReader.tracks) WHERE \(chosen) ORDER BY track.file, start"
        ) { try MatchCandidate(row: $0, artistKeys: artistKeys, parts: parts) }

        let byCurrentID = Dictionary(uniqueKeysWithValues: tracks.map { ($0.id, $0) })
        byID = byCurrentID.merging(currentIDs.compactMapValues { byCurrentID[$0] }) { own, _ in own }
        byMusicBrainzID = Dictionary(grouping: tracks, by: \.musicBrainzID)
        byISRC = Self.group(tracks) { isrcs[$0.file] ?? [] }
        byTitle = Self.group(tracks, by: \.titles)
        byBareTitle = Self.group(tracks) { $0.title.bareSongKey.map { [$0] } ?? [] }
        paths = PathIndex(queries.contains { $0.query.path != nil } ? tracks : [])
    }

    /// Those that have its MusicBrainz id or its ISRC.
    func identified(by query: TrackQuery) -> [MatchCandidate] {
        let byCode = query.isrc.flatMap { byISRC[$0.searchKey] } ?? []
        return query.musicBrainzIDs.flatMap { byMusicBrainzID[$0] ?? [] } + byCode
    }

    func titled(_ names: QueryNames) -> [MatchCandidate] {
        let found = names.titles.flatMap { byTitle[$0] ?? [] }
        return names.titles.count > 1 ? found.uniqued(by: ObjectIdentifier.init) : found
    }

    /// Those whose title is the same up to any note.
    func titled(bareKey: String) -> [MatchCandidate] {
        (byTitle[bareKey] ?? []) + (byBareTitle[bareKey] ?? [])
    }

    /// The numbers of those that anything in the queries can lead to.
    private static func tracks(
        for queries: [(query: TrackQuery, names: QueryNames)], ids: Set<ItemID>, files: Set<Int64>,
        among condition: SQL,
        db: Connection
    ) throws -> [Int64] {
        let titles = Set(queries.flatMap { $0.names.titles + $0.names.written.map(\.bareKey) })
        let stems = Set(queries.flatMap(\.names.stems))
        let musicBrainzIDs = Set(queries.flatMap(\.query.musicBrainzIDs))

        func isWanted(_ row: Row) throws -> Bool {
            let title: String = try row["title"]
            if try row["is_edited"] || titles.contains(title.songKey) { return true }
            if let bare = title.bareSongKey, titles.contains(bare) { return true }
            if try ids.contains(row["id"] as ItemID) || files.contains(row["file"] as Int64) { return true }
            if let id: String = try row["musicbrainz_id"], musicBrainzIDs.contains(id) { return true }
            guard !stems.isEmpty else { return false }
            let name: FilePath = try row["name"]
            // A name that is not UTF-8 can be read only together with its folders.
            return String(validating: name.bytes, as: UTF8.self) == nil || stems.contains(name.stem.searchKey)
        }

        var numbers: [Int64] = []
        try db.forEachRow(
            """
            SELECT track.number, track.id, track.file, track.title, track.musicbrainz_id, name,
                uncorrected IS NOT NULL AS is_edited
            FROM track JOIN album ON album.number = track.album JOIN file ON file.number = track.file WHERE \(condition)
            """
        ) { if try isWanted($0) { numbers.append(try $0.number()) } }
        return numbers
    }

    private static func group(
        _ tracks: [MatchCandidate], by keys: (MatchCandidate) -> [String]
    ) -> [String: [MatchCandidate]] {
        var groups: [String: [MatchCandidate]] = [:]
        for track in tracks {
            for key in keys(track) where groups[key]?.count != namesakeLimit {
                groups[key, default: []].append(track)
            }
        }
        return groups
    }

    private static func isrcsByFile(among wanted: Set<String>, db: Connection) throws -> [Int64: [String]] {
        guard !wanted.isEmpty else { return [:] }
        var found: [Int64: [String]] = [:]
        try RawTagReader(db: db).forEachFile(mentioning: ["ISRC\0"]) { file, tags, _ in
            let codes = (tags["ISRC"] ?? []).flatMap { $0.parts(between: [";", ",", "/"]) }.map(\.searchKey)
            if codes.contains(where: wanted.contains) { found[file] = codes }
        }
        return found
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

extension TrackQuery {
    fileprivate var musicBrainzIDs: [String] { [musicBrainzID, likelyMusicBrainzID].compactMap(\.self) }
}
